/** Distant stars, which wheel slowly about the middle of the view. */
import { Color, MathUtils, type PerspectiveCamera, Vector2, Vector3 } from "three";
import { Sprites } from "../../scene/sprites";
import { shaded, TURN } from "../../scene/textures";

const DISTANCE = 40;
const RADIANS_PER_SECOND = 0.012;
const TINTS = [0xffffff, 0xbcd4ff, 0x8fb4ff, 0xffe9b8].map((tint) => new Color(tint));
const place = new Vector3();

function sparkle(x: number, y: number): number[] {
  const fade = Math.max(1 - Math.hypot(x, y), 0);
  const rays = Math.exp(-90 * Math.abs(x * y)) * fade ** 2 * 0.5;
  return [1, 1, 1, Math.exp(-22 * (x * x + y * y)) + rays + fade ** 3 * 0.25];
}

/** A child of the camera, so that every shape of window has the whole sky. */
export class Stars extends Sprites {
  private readonly stars;
  private readonly low = new Vector2();
  private readonly high = new Vector2();
  private unitsPerPixel = 0;

  constructor(count: number) {
    super(count, shaded(64, sparkle));
    this.stars = Array.from({ length: count }, (_, index) => ({
      // Mostly towards the edges, which the table doesn't cover.
      out: Math.random() ** 0.25 * 1.25,
      angle: index * 2.4 + Math.random(),
      pixels: 4 + 8 * Math.random() ** 3,
      tint: TINTS[index % TINTS.length],
      phase: Math.random() * TURN,
    }));
  }

  fill(camera: PerspectiveCamera, height: number): void {
    camera.getViewBounds(DISTANCE, this.low, this.high);
    this.unitsPerPixel = (this.high.y - this.low.y) / height;
  }

  update(seconds: number): void {
    this.empty();
    for (const { out, angle, pixels, tint, phase } of this.stars) {
      const turned = angle + seconds * RADIANS_PER_SECOND;
      place.set(
        MathUtils.lerp(this.low.x, this.high.x, 0.5 + (out * Math.cos(turned)) / 2),
        MathUtils.lerp(this.low.y, this.high.y, 0.5 + (out * Math.sin(turned)) / 2),
        -DISTANCE,
      );
      this.put(place, pixels * this.unitsPerPixel, tint, 0.75 + 0.25 * Math.sin(seconds + phase));
    }
  }
}
