/** Motes that drift through the spotlight, behind the die. */
import { Color, MathUtils, Vector3 } from "three";
import { Sprites } from "../../scene/sprites";
import { radial } from "../../scene/textures";
import { FLOOR } from "./platform";

const MOTES = 36;
const HEIGHT = 6;
const COLOUR = new Color(0xb4c8f0);
const place = new Vector3();

export class Dust extends Sprites {
  private readonly motes = Array.from({ length: MOTES }, () => ({
    across: MathUtils.randFloatSpread(2),
    start: Math.random(),
    radius: MathUtils.randFloat(0.02, 0.045),
  }));

  constructor() {
    super(
      MOTES,
      radial((out) => (1 - out) ** 1.5, 16),
    );
  }

  update(seconds: number): void {
    this.empty();
    for (const { across, start, radius } of this.motes) {
      const risen = (start + seconds * radius * 0.5) % 1;
      const x = across * (3 - 1.6 * risen) + 0.2 * Math.sin(seconds * 0.4 + start * 40);
      place.set(x, FLOOR + risen * HEIGHT, -1.8);
      this.put(place, radius, COLOUR, 0.55 * Math.sin(Math.PI * risen));
    }
  }
}
