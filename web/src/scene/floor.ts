/** Things that lie flat on a table or a stage: pictures, shadows, glows and rings. */
import {
  AdditiveBlending,
  BufferAttribute,
  type BufferGeometry,
  type ColorRepresentation,
  LatheGeometry,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  PlaneGeometry,
  RingGeometry,
  type Texture,
  TorusGeometry,
  Vector2,
} from "three";
import { radial } from "./textures";

export type Flat = Mesh<BufferGeometry, MeshBasicMaterial>;

const ROUND = 96;
const softEdge = radial((distance) => 1 - MathUtils.smootherstep(distance, 0.25, 1));

export const laidFlat = (geometry: BufferGeometry) => geometry.rotateX(-Math.PI / 2);

export function decal(map: Texture, width: number, depth: number, opacity = 1): Flat {
  const material = new MeshBasicMaterial({ map, opacity, transparent: true, depthWrite: false });
  return new Mesh(laidFlat(new PlaneGeometry(width, depth)), material);
}

export function softShadow(radius: number, opacity: number): Flat {
  const shadow = decal(softEdge, radius * 2, radius * 2, opacity);
  shadow.material.color.set(0x000000);
  shadow.renderOrder = 1;
  return shadow;
}

/** A band of added light, brightest at `radius` and gone `spread` to either side. */
export function glowRing(radius: number, spread: number, color: ColorRepresentation): Flat {
  const geometry = new RingGeometry(radius - spread, radius + spread, ROUND, 12);
  const { position } = geometry.attributes;
  const colours = new BufferAttribute(new Float32Array(position.count * 4), 4);
  for (let vertex = 0; vertex < position.count; vertex++) {
    const away = Math.abs(Math.hypot(position.getX(vertex), position.getY(vertex)) - radius);
    colours.setXYZW(vertex, 1, 1, 1, Math.max(1 - away / spread, 0) ** 2.6);
  }
  const material = new MeshBasicMaterial({
    color,
    vertexColors: true,
    transparent: true,
    blending: AdditiveBlending,
    depthWrite: false,
  });
  return new Mesh(laidFlat(geometry.setAttribute("color", colours)), material);
}

export function hoop(radius: number, thickness: number, segments = ROUND): BufferGeometry {
  return laidFlat(new TorusGeometry(radius, thickness, 8, segments));
}

/** Turns an outline of [radius, height] pairs, from the bottom outside to the top inside. */
export function turned(outline: number[][], segments = ROUND): BufferGeometry {
  return new LatheGeometry(
    outline.map(([radius, height]) => new Vector2(radius, height)),
    segments,
  );
}
