/** A die's tumble: whole turns about x, y and z that ease out into the chosen orientation. */
import { Euler, MathUtils, type Object3D, Quaternion } from "three";
import { reducedMotion } from "../playback/clock";
import { TURN } from "./textures";

const wholeTurns = (least: number, most: number): number =>
  MathUtils.randInt(least, most) * TURN * (Math.random() < 0.5 ? -1 : 1);

/** Starts from the die's present orientation. Returns what poses it, for progress 0 to 1. */
export function tumble(die: Object3D, landing: Quaternion): (progress: number) => void {
  const start = die.quaternion.clone();
  const turns = reducedMotion() ? [0, 0, 0] : [2 * TURN, wholeTurns(2, 2), wholeTurns(2, 2)];
  const angles = new Euler();
  const spin = new Quaternion();
  return (progress) => {
    const eased = 1 - (1 - progress) ** 2.2;
    const left = eased - 1;
    spin.setFromEuler(angles.set(turns[0] * left, turns[1] * left, turns[2] * left));
    die.quaternion.slerpQuaternions(start, landing, eased).premultiply(spin);
  };
}
