import { clock, reducedMotion } from "../../../playback/clock";
import { el } from "../../../ui/dom";
import { cue } from "../sound";

const FALL_MS = 1300;

/** Coins that tumble down the whole screen, for `ms` in all. */
export function showerCoins(count: number, ms: number): void {
  cue("coins");
  if (clock.skipping || reducedMotion()) return;
  const coin = (_: unknown, index: number) => {
    const element = el("i", { style: `left: ${Math.random() * 96}%` });
    const [size, tilt] = [0.6 + Math.random() * 0.7, Math.random() * 180];
    const at = (height: string, turn: number) =>
      `translateY(${height}) scale(${size}) rotate(${tilt}deg) rotateY(${turn}deg)`;
    element.animate(
      { transform: [at("0", 0), at("115vh", 500 + Math.random() * 500)] },
      {
        duration: FALL_MS / clock.speed,
        delay: ((index / count) * (ms - FALL_MS)) / clock.speed,
        easing: "cubic-bezier(0.4, 0.1, 0.8, 0.6)",
      },
    );
    return element;
  };
  const shower = el("div.shower", {}, ...Array.from({ length: count }, coin));
  document.body.append(shower);
  void clock.wait(ms).then(() => shower.remove());
}
