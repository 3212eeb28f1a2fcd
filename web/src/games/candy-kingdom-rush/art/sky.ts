import type { Brush } from "./brush";
import { GOLD, LAMP, type Time } from "./palette";
import { close, curve, oval, type Point, sample, star, swell } from "./shapes";
import { sparkle } from "./trimmings";

const SKIES: Record<Time, string[]> = {
  day: ["#8fcbe4", "#c4e4e4", "#f8ecd0", "#fbd3c0"],
  dusk: ["#312b63", "#5d4790", "#b56c9f", "#f7ab84"],
};

/** A graded wash down to the horizon, crossed by broad strokes that dried with an edge. */
export function sky(b: Brush, width: number, horizon: number, time: Time): void {
  const colours = SKIES[time];
  const graded = b.context.createLinearGradient(0, 0, 0, horizon);
  for (const [i, colour] of colours.entries()) graded.addColorStop(i / 3, colour);
  b.context.save();
  b.context.beginPath();
  b.context.rect(0, 0, width + 1, horizon * 1.25);
  b.context.clip();
  b.cover(graded, 1);
  b.scatter([0, 0, width, horizon * 0.85], 9, (x, y) => {
    const edge = (side: number) =>
      [-2, -1, 0, 1, 2].map(
        (i): Point => [x + side * i * 55, y + side * b.random(2, 20) * (Math.abs(i) < 2 ? 1 : 0)],
      );
    b.wash(
      close([...curve(edge(1)), ...curve(edge(-1))]),
      colours[y < horizon * 0.55 ? 0 : 3],
      0.2,
    );
  });
  b.bloom(time === "day" ? 0.85 : 0.4, 1.5);
  b.context.restore();
  if (time === "day") return;
  b.scatter([0, 0, width, horizon * 0.75], 70, (x, y, i) => {
    if (i % 5) b.dot(x, y, b.random(0.4, 1.1), "#fff4d6", 0.85);
    else sparkle(b, x, y, b.random(2.5, 5), LAMP);
  });
}

export function sun(b: Brush): void {
  b.bleed(0, 0, 64, "#fff3b8", 0.9);
  b.wash(star(0, 0, 36, 14, 0.66), GOLD, 0.6);
  b.paint(oval(0, 0, 21), "#fbd35b", { ink: 0.8, shade: 0.1 });
  b.ink("M-12 -2Q-8 -7 -4 -2M4 -2Q8 -7 12 -2M-6 6Q0 13 6 6", 0.9);
  for (const x of [-12, 12]) b.dot(x, 5, 3.6, "#f2806a", 0.55);
}

export function moon(b: Brush): void {
  b.bleed(0, 0, 62, "#e9c8f0", 0.5);
  b.paint("M4 -25C-32 -24 -32 26 4 25Q17 24 23 12C0 20 -12 -10 4 -25", "#fdeaa8", {
    ink: 0.8,
    shade: 0.08,
  });
  b.ink("M-17 -2Q-13 2 -9 -1M-8 13Q-4 17 0 15", 0.9);
  b.dot(-14, 7, 3.2, "#f2806a", 0.5);
}

export function rainbow(b: Brush, strength: number): void {
  for (const [i, colour] of ["#f77f96", "#fbb36b", "#fbe77f", "#9fdc9a", "#b49be8"].entries()) {
    const radius = 160 - i * 6.5;
    const bow = sample(40, (t) => [
      Math.cos(t * Math.PI) * radius,
      -Math.sin(t * Math.PI) * radius,
    ]);
    b.wash(
      swell(bow, () => 3.8),
      colour,
      strength,
    );
  }
}
