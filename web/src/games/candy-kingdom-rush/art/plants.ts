import type { Brush } from "./brush";
import { CHERRY, COCOA, CREAM, dense, GOLD, SWEETS, WHITE } from "./palette";
import { close, oval, path, puff, type Shape, sample, shift, swell } from "./shapes";
import { jelly, stripes } from "./trimmings";

const GRASS_SHADE = "#2f6b4a";

export function groundShadow(b: Brush, half: number): void {
  b.wash(oval(half * 0.25, 0, half, half * 0.18), GRASS_SHADE, 0.24);
}

export function flossTree(b: Brush, colour: string): void {
  groundShadow(b, 20);
  b.paint(puff(1, -43, 24, 20, 9, 0.16), dense(colour, 1.25), { ink: 0.8 });
  b.paint("M-6 1Q0 -10 -3 -17L-12 -29L-9 -30L0 -21L7 -31L10 -29L3 -16Q2 -6 7 1Z", "#a86a3c", {
    ink: 0.75,
  });
  b.paint(puff(16, -33, 14, 10, 7), colour, { ink: 0.65, shade: 0.24 });
  b.paint(puff(-15, -34, 16, 11, 7), dense(colour, 0.75), { ink: 0.65, shade: 0.24 });
  b.flat(puff(-4, -52, 13, 8, 7, 0.3), WHITE, 0.45);
  b.ink(
    "M-22 -33Q-17 -27 -11 -32M4 -47C6 -55 16 -52 14 -46Q12 -42 9 -45M12 -32Q17 -28 22 -33",
    0.55,
    dense(colour, 3.4),
    0.8,
  );
}

export function creamFir(b: Brush, colour: string): void {
  groundShadow(b, 13);
  b.pipe("M0 0V-8", 3.5, COCOA);
  b.paint(
    "M-10 -6Q-19 -10 -10 -19Q-14 -24 -6 -31Q-8 -36 1 -47Q8 -37 6 -32Q14 -26 10 -20Q19 -10 10 -6Q0 -3 -10 -6",
    colour,
    { ink: 0.8, shade: 0.22 },
  );
  b.ink("M-9 -18Q0 -14 9 -21M-5 -30Q1 -28 6 -32", 1.5, WHITE);
  b.scatter([-6, -27, 12, 19], 4, (x, y, i) => b.dot(x, y, 1.4, i % 2 ? GOLD : CHERRY));
}

export function candyCane(b: Brush): void {
  const cane = close(swell(path("M0 0L0 -52C0 -74 28 -74 28 -52"), () => 4.5));
  b.paint(cane, WHITE, {
    shade: 0.07,
    inside: () => stripes(b, [-8, -76, 44, 78], 12, CHERRY, 0.7),
  });
  b.shine("M-2 -6L-2 -50", 0.9);
}

export function sweetPatch(b: Brush, variety: number): void {
  groundShadow(b, 22);
  jelly(b, 0, -1, 1.05, SWEETS[variety % 6]);
  jelly(b, 13, 2, 0.7, SWEETS[(variety + 2) % 6]);
  jelly(b, -12, 2, 0.55, SWEETS[(variety + 5) % 6]);
}

/** Rows of meringue buds growing in chocolate soil, about the origin. */
export function field(b: Brush, colour: string): void {
  const bud = path("M-3.4 0C-6.5 -4 -1 -5.5 0.4 -9C2 -5.5 6.5 -4 3.4 0Q0 1.4 -3.4 0");
  for (let row = 0; row < 3; row++) {
    const level = (x: number) => row * 10 - 9 + (x * x) / 330 + x * 0.06;
    const half = 27 + row * 5;
    b.ink(
      sample(12, (t) => [(t * 2 - 1) * (half + 7), level((t * 2 - 1) * half)]),
      4.6,
      COCOA,
      0.6,
    );
    for (let x = -half; x <= half; x += half / 2.5) {
      const planted = shift(bud, x, level(x));
      b.flat(planted, row % 2 ? CREAM : colour);
      b.ink(planted, 0.5);
    }
  }
}

/** Clumps of bushes along a crest, painted first so that the ridge hides their feet. */
export function hedgerow(b: Brush, crest: Shape, size: number): void {
  const greens = ["#5fae72", "#7fc486", "#4b9f78", "#f6b3c6"];
  crest.forEach(([x, y], i) => {
    if (i % 3 || Math.sin(x / 24 + size * 2) < 0.1) return;
    const radius = size * b.random(0.7, 1.3);
    const bush = puff(x, y - radius * 0.2, radius * 1.3, radius, 7);
    b.flat(bush, greens[Math.floor(b.random(0, 3.5))]);
    b.flat(oval(x - radius * 0.3, y - radius * 0.65, radius * 0.6, radius * 0.3), "#f4f7b0", 0.4);
    b.ink(bush, 0.55);
  });
}

/** Grass tufts and sugar flowers. */
export function meadow(b: Brush, area: number[], count: number, size: number): void {
  b.scatter(area, count, (x, y, i) => {
    if (i % 2) {
      const tuft = `M${x - size} ${y - size}L${x - size / 3} ${y}M${x} ${y - size * 1.6}V${y}M${x + size} ${y - size * 1.1}L${x + size / 3} ${y}`;
      b.pipe(tuft, 0.7, GRASS_SHADE, 0.6);
    } else {
      b.flat(puff(x, y, size, size * 0.85, 5, 0.5), i % 6 ? WHITE : "#f78fb0");
      b.dot(x, y, size * 0.3, GOLD);
    }
  });
}

/** A spray of mint leaves, for the foreground. */
export function mintSprig(b: Brush): void {
  for (const [i, turn] of [-0.9, 0.8, -0.35, 0.25].entries()) {
    b.at(0, 0, 0.8 + i * 0.08, turn, () => {
      b.paint("M0 0C-18 -14 -12 -36 0 -50C12 -36 18 -14 0 0", i % 2 ? "#3f9a6c" : "#66b876", {
        ink: 0.8,
      });
      b.ink("M0 -2L0 -42M-7 -23L0 -14L7 -23M-5 -33L0 -26L5 -33", 0.6, "#d9f2b4", 0.8);
    });
  }
}
