/** Fits a scene to the part of the window that its HUD leaves free. */
import { Box2, MathUtils, type PerspectiveCamera, Vector2, Vector3 } from "three";

/**
 * Zooms and shifts the lens until `subject` just fits `area`. The camera stays where it is, so
 * that the dice are seen from the same angle on every screen. `drop` places any spare height:
 * 0 leaves it below the subject and 1 above.
 */
export function frameSubject(
  camera: PerspectiveCamera,
  subject: Vector3[],
  area: DOMRect,
  { width, height }: { width: number; height: number },
  drop = 0.5,
): void {
  camera.updateMatrixWorld();
  const bounds = new Box2().setFromPoints(
    subject.map((point) => {
      const seen = camera.worldToLocal(point.clone());
      return new Vector2(seen.x / -seen.z, seen.y / seen.z);
    }),
  );
  const span = bounds.getSize(new Vector2());
  const scale = Math.max(Math.min(area.width / span.x, area.height / span.y), 1);
  const left = area.left + (area.width - span.x * scale) / 2;
  const top = area.top + (area.height - span.y * scale) * drop;
  camera.fov = MathUtils.radToDeg(2 * Math.atan(height / 2 / scale));
  const shiftX = width / 2 + bounds.min.x * scale - left;
  const shiftY = height / 2 + bounds.min.y * scale - top;
  camera.setViewOffset(width, height, shiftX, shiftY, width, height);
}

/** Points round a level circle, for a subject's outline. */
export function circleAround(x: number, y: number, z: number, radius: number): Vector3[] {
  return Array.from({ length: 12 }, (_, index) =>
    new Vector3().setFromCylindricalCoords(radius, (index * Math.PI) / 6, y).add({ x, y: 0, z }),
  );
}
