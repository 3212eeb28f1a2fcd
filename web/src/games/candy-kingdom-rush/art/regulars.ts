import type { Brush } from "./brush";
import { CREAM, dense, GOLD, LIME, mix, PINK, SKY, VIOLET, WHITE } from "./palette";
import { oval, star } from "./shapes";
import { pinwheel, sparkle } from "./trimmings";

const LIQUORICE = "#43344a";

export function gumdrop(b: Brush): void {
  b.paint("M14 76C16 44 24 12 50 12C76 12 84 44 86 76C87 92 13 92 14 76", LIME, {
    ink: 1.2,
    inside: () => {
      b.bleed(54, 64, 30, "#e4f264", 0.9);
      b.wash("M10 72Q50 88 90 72L90 95L10 95Z", "#3f9440", 0.4);
    },
  });
  const crystal = star(0, 0, 1, 2, 0.9);
  b.scatter([18, 16, 64, 68], 84, (x, y, i) => {
    if (Math.abs(x - 50) > 7 + Math.sqrt(y - 15) * 3.1 || y > 82) return;
    const size = b.random(1, 2.2);
    b.dot(x + 0.6, y + 0.8, size * 0.8, "#2f7a30", 0.35);
    b.at(x, y, size, i, () => b.flat(crystal, WHITE, i % 3 ? 0.6 : 0.95));
  });
  b.shine("M27 46Q30 25 44 20", 2.4);
  b.hatch("M77 56Q82 80 60 83", 6);
  sparkle(b, 65, 30, 6);
}

export function peppermint(b: Brush): void {
  b.paint(oval(51.5, 53, 37), "#c4414d", { ink: 1.2 });
  pinwheel(b, 49, 48.5, 37);
  b.ink(oval(49, 48.5, 28), 0.5, "#8c2535", 0.35);
  b.shine("M19 43Q23 22 43 18", 2.2);
  b.dot(49, 48.5, 3.4, WHITE);
  b.hatch("M80 55Q76 76 54 81", 5);
}

export function toffee(b: Brush): void {
  b.at(50, 50, 1, -0.6, () => {
    for (const turn of [0, Math.PI]) {
      b.at(0, 0, 1, turn, () => {
        b.paint(
          "M20 -5Q30 -12 38 -22Q45 -17 42 -10Q49 -5 44 1Q48 8 42 12Q44 19 37 22Q30 11 20 5Z",
          "#fbd24e",
          { ink: 1.1 },
        );
        b.ink("M26 -3L39 -10M27 0L41 1M26 4L39 11", 0.6, "#a8620f");
      });
    }
    b.paint("M-26 -5C-25 -32 25 -32 26 -5L26 5C25 32 -25 32 -26 5Z", GOLD, {
      ink: 1.2,
      inside: () => {
        b.pipe("M-10 -27Q-20 0 -10 27M10 -27Q20 0 10 27", 4.5, "#e4861b", 0.85);
        b.bleed(0, 0, 16, "#fff09a", 0.9);
      },
    });
    b.ink("M-24 -3L-18 -6M-24 3L-18 6M24 -3L18 -6M24 3L18 6", 0.6);
    b.shine("M-14 -11Q-2 -19 11 -14", 2.2);
    b.hatch("M-12 15Q2 20 16 12", 5);
  });
}

export function jellyBean(b: Brush): void {
  b.paint(
    "M57 14C72 7 90 18 88 40C86 68 62 89 35 87C13 85 6 63 20 53C28 47 37 48 42 40C47 32 45 20 57 14",
    SKY,
    {
      ink: 1.2,
      inside: () => {
        b.bleed(58, 58, 27, "#a8f0f5", 0.85);
        b.scatter([24, 30, 58, 52], 16, (x, y) => b.dot(x, y, b.random(0.8, 2), "#2379d0", 0.35));
      },
    },
  );
  b.shine("M54 32Q56 18 70 19", 2.8);
  b.shine("M20 66Q22 58 32 56", 2.2);
  b.dot(50, 41, 2, WHITE, 0.9);
  b.ink("M80 46Q74 70 48 79", 1.1, "#c8f4ff", 0.7);
  b.hatch("M80 56Q68 79 42 83", 5);
}

export function allsort(b: Brush): void {
  const layers = [PINK, LIQUORICE, CREAM, LIQUORICE, PINK];
  const levels = [0, 12, 19, 29, 36, 48];
  b.at(50, 50, 1, -0.1, () => {
    layers.forEach((colour, i) => {
      const top = levels[i] - 24;
      const foot = levels[i + 1] - 24;
      b.paint(`M-35 ${top}L3 ${top + 14}L3 ${foot + 14}L-35 ${foot}Z`, colour, {
        ink: 0,
        shade: 0,
      });
      const side = mix(dense(colour, 1.5), "#8a5a8a", 0.18);
      b.paint(`M3 ${top + 14}L35 ${top - 1}L35 ${foot - 1}L3 ${foot + 14}Z`, side, {
        ink: 0,
        shade: 0,
      });
    });
    b.paint("M-35 -24L-2 -37L35 -25L3 -10Z", "#f9a9c6", { ink: 0.55, shade: 0 });
    b.scatter([-18, -30, 36, 12], 14, (x, y) => b.dot(x, y, 0.8, WHITE, 0.8));
    b.ink(
      "M-32 -25L-5 -36Q-2 -37 1 -36L32 -26Q36 -25 36 -21L35 20Q35 23 32 25L6 37Q3 38 0 37L-32 25Q-35 24 -35 20L-36 -20Q-36 -24 -32 -25",
      1.25,
    );
    b.ink("M3 -10L3 37", 0.55);
    b.shine("M-30 -19L-3 -9", 1.3);
    b.hatch("M10 29L31 19", 5);
  });
}

export function rockCandy(b: Brush): void {
  const crystals = [
    [40, 80, 0.78, -0.52, "#b98ae8"],
    [59, 80, 0.84, 0.46, "#9560d6"],
    [49, 82, 1.08, -0.03, VIOLET],
    [44, 84, 0.5, -1.05, "#9560d6"],
    [56, 85, 0.5, 1.05, "#c49af0"],
    [50, 89, 0.44, 0.1, "#cfa6f2"],
  ] as const;
  for (const [x, y, scale, turn, colour] of crystals) {
    b.at(x, y, scale, turn, () => {
      b.paint("M-9 0L-14 -50L0 -68L14 -51L9 0L0 3Z", colour, {
        ink: 1.05,
        shade: 0,
        inside: () => {
          b.flat("M5 -46L0 -68L16 -52L11 4L3 4Z", "#56289f", 0.5);
          b.flat("M-14 -50L0 -68L5 -46L-6 -45Z", WHITE, 0.5);
          b.flat("M-14 -50L-6 -45L-4 2L-10 2Z", "#ffdcf6", 0.5);
        },
      });
      b.ink("M-14 -50L-6 -45L5 -46L14 -51M0 -67L5 -46L3 0", 0.4, "#3c2170");
      b.shine("M-7 -42L-5 -18", 1.1);
    });
  }
  sparkle(b, 43, 24, 8);
  sparkle(b, 73, 42, 5);
}
