/** Words and numbers that appear over the game for a moment. */
import { Easing } from "@tweenjs/tween.js";
import { clock, reducedMotion } from "../../../playback/clock";
import { el } from "../../../ui/dom";
import type { Point } from "../stage/stage";

export const floaters = el("div.floaters", { "aria-hidden": "true" });

export function middleOf(element: Element): Point {
  const box = element.getBoundingClientRect();
  return { x: box.left + box.width / 2, y: box.top + box.height / 2 };
}

/** A quick swell, to draw the eye to something that changed. */
export function bump(element: HTMLElement, size = 1.35): void {
  if (reducedMotion()) return;
  element.animate({ scale: [size, 1] }, { duration: 320 / clock.speed, easing: "ease-out" });
}

interface Floater {
  style: "amount" | "combo";
  text: string;
  /** What the text turns into, part of the way through. */
  becomes?: string;
  /** Asked every frame, so that it keeps its place if the screen turns. */
  at(): Point;
  ms: number;
}

export async function float({ style, text, becomes, at, ms }: Floater): Promise<void> {
  if (clock.skipping) return;
  const element = floaters.appendChild(el(`div.floater.inked.${style}`, {}, text));
  const halfWidth = element.offsetWidth / 2;
  const lively = reducedMotion() ? 0 : 1;
  const startScale = style === "combo" ? 2.4 : 0.3;
  await clock.tween(ms, (t) => {
    const changed = becomes !== undefined && t > 0.42;
    if (changed && element.textContent !== becomes) element.textContent = becomes;
    const arrival = Easing.Back.Out(Math.min(1, ((changed ? t - 0.42 : t) * ms) / 240));
    const scale = 1 + ((changed ? 1.7 : startScale) - 1) * (1 - arrival) * lively;
    const { x, y } = at();
    const left = Math.min(Math.max(x, halfWidth), innerWidth - halfWidth);
    const lift = style === "amount" ? t * t * 70 * lively : 0;
    element.style.transform = `translate(${left}px, ${y}px) translate(-50%, ${-50 - lift}%) scale(${scale})`;
    element.style.opacity = `${Math.min(1, t * 12, (1 - t) * 6)}`;
  });
  element.remove();
}
