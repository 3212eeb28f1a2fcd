import { Easing } from "@tweenjs/tween.js";
import { clock } from "../../playback/clock";
import { setText } from "../dom";
import { coins } from "../format";

/** By a celebration's level. With the hold that follows, the longest is under eight seconds. */
export const COUNT_MS = [0, 450, 1100, 2200, 3200, 4200, 5000];
export const BANNERS = [null, null, null, "Big Win", "Mega Win", "Epic Win", "Maximum Win"];

const TICK_MS = 70;

/** Rolls a number up to `amount`, calling `tick` at a pace that suits a sound. */
export function countUp(
  element: Element,
  amount: number,
  ms: number,
  tick: (progress: number) => void,
): Promise<void> {
  let ticks = 0;
  return clock.tween(ms, (progress) => {
    setText(element, coins(Math.round(amount * Easing.Quadratic.Out(progress))));
    const due = Math.ceil((progress * ms) / TICK_MS);
    if (due > ticks && progress < 1) tick(progress);
    ticks = due;
  });
}
