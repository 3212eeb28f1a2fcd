/** Gold sparks that rise round the player's die when it wins. */
import { Color, MathUtils, Vector3 } from "three";
import { Sprites } from "../../scene/sprites";
import { shaded, TURN } from "../../scene/textures";
import { DIE_SIZE } from "./layouts";
import { sparkle } from "./stars";

const SPARKS = 44;
const BURST_MS = 1200;
const GOLD = [0xffd24a, 0xfff4c2].map((tint) => new Color(tint));
const place = new Vector3();

export class Glitter extends Sprites {
  private readonly sparks = Array.from({ length: SPARKS }, (_, index) => ({
    angle: ((index + Math.random()) * TURN) / SPARKS,
    reach: MathUtils.randFloat(0.2, 1.5),
    rise: MathUtils.randFloat(0.3, 2.2),
    size: MathUtils.randFloat(0.16, 0.42),
    life: MathUtils.randFloat(0.6, 1),
    tint: GOLD[index % GOLD.length],
  }));
  private time = 1;

  constructor() {
    super(SPARKS, shaded(64, sparkle));
  }

  get changing(): boolean {
    return this.time < 1;
  }

  burst(from: Vector3): void {
    this.position.copy(from);
    this.time = 0;
  }

  update(elapsedMs: number): void {
    this.time = Math.min(this.time + elapsedMs / BURST_MS, 1);
    this.empty();
    for (const { angle, reach, rise, size, life, tint } of this.sparks) {
      const age = this.time / life;
      if (age >= 1) continue;
      const travel = 1 - (1 - age) ** 3;
      place.setFromCylindricalCoords(DIE_SIZE * 0.75 + reach * travel, angle, 0.3 + rise * travel);
      this.put(place, size, tint, 1 - age ** 3, 0.6);
    }
  }
}
