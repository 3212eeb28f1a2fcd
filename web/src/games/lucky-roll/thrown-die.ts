/** One side's die, with its shadow, its name on the felt and the halo of a win. */
import { type Color, Group, MathUtils, type MeshPhongMaterial } from "three";
import { reducedMotion } from "../../playback/clock";
import { Die, faceUp } from "../../scene/die";
import { glowRing, softShadow } from "../../scene/floor";
import { tumble } from "../../scene/tumble";
import { DIE_SIZE } from "./layouts";
import { label } from "./table";

/** Each hop ends at this share of the roll, and is this high. */
export const HOPS = [
  { until: 0.4, height: 0.95 },
  { until: 0.66, height: 0.38 },
  { until: 0.84, height: 0.11 },
];
export const SWING = 0.22;
export const LABEL_OFFSET = 1.45;
const RESTING_YAW = 0.2;

function hopHeight(progress: number): number {
  let from = 0;
  for (const { until, height } of HOPS) {
    const share = (progress - from) / (until - from);
    if (share < 1) return height * 4 * share * (1 - share);
    from = until;
  }
  return 0;
}

export class ThrownDie extends Group {
  private readonly die: Die;
  private readonly shadow = softShadow(DIE_SIZE * 1.02, 1);
  private readonly halo = glowRing(DIE_SIZE * 0.73, 0.26, 0xffffff);
  private face = 0;

  /** `side` is -1 on the left and 1 on the right. */
  constructor(
    private readonly side: number,
    name: string,
    material: MeshPhongMaterial,
  ) {
    super();
    this.die = new Die(DIE_SIZE, material);
    const print = label(name);
    print.position.set(0, 0.01, LABEL_OFFSET);
    this.halo.position.y = 0.02;
    this.halo.renderOrder = 2;
    this.add(this.die, this.shadow, this.halo, print);
  }

  show(face: number): void {
    if (face === this.face) return;
    this.face = face;
    this.die.quaternion.copy(faceUp(face, -this.side * RESTING_YAW));
    this.place(0, 0, 0);
  }

  /** Returns what poses the throw, for progress 0 to 1. */
  throwTo(face: number): (progress: number) => void {
    this.face = face;
    const yaw = -this.side * RESTING_YAW + MathUtils.randFloatSpread(0.24);
    const turn = tumble(this.die, faceUp(face, yaw));
    const vigour = reducedMotion() ? 0 : MathUtils.randFloat(0.8, 1);
    return (progress) => {
      turn(progress);
      const swing = Math.sin(Math.PI * progress ** 0.7) * vigour;
      this.place(this.side * SWING * swing, hopHeight(progress) * vigour, -0.3 * swing);
    };
  }

  light(colour: Color, amount: number): void {
    this.halo.material.color.copy(colour);
    this.halo.material.opacity = amount;
    this.halo.visible = amount > 0;
  }

  private place(x: number, lift: number, z: number): void {
    this.die.position.set(x, this.die.reach + lift, z);
    this.shadow.position.set(x + 0.1 + lift * 0.2, 0.015, z + 0.14);
    this.shadow.scale.setScalar(1 + lift * 0.2);
    this.shadow.material.opacity = 0.8 / (1 + lift);
  }
}
