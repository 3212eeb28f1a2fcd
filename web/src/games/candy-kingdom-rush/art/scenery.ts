import type { Brush } from "./brush";
import { CHERRY, COCOA, CREAM, dense, GINGER, GOLD, mix, PINK, WAFER, WHITE } from "./palette";
import { box, close, oval, path, puff, type Shape, shift, swell } from "./shapes";
import { bead, icing, sprinkles, stripes, waffle } from "./trimmings";

const GRASS_SHADE = "#3f6b3a";

/** A pudding of a hill under a cap of icing. */
export function icedHill(
  b: Brush,
  x: number,
  top: number,
  half: number,
  height: number,
  colour: string,
  cap: string,
): void {
  const foot = top + height;
  const outline = `M${x - half} ${foot}C${x - half * 0.6} ${top + height * 0.5} ${x - half * 0.45} ${top} ${x} ${top}C${x + half * 0.45} ${top} ${x + half * 0.6} ${top + height * 0.5} ${x + half} ${foot}Z`;
  b.paint(outline, colour, {
    ink: 0.8,
    inside: () => {
      const topping = icing(b, x, top + height * 0.2, half * 0.62, height * 0.17, 7, height * 0.04);
      b.flat(shift(topping, 1.5, 3), dense(colour, 2), 0.4);
      b.flat(box(x - half, top - 2, half * 2, height * 0.23), cap);
      b.flat(topping, cap);
      b.ink(topping.slice(topping.findIndex((point) => point[0] >= x + half * 0.61)), 0.5);
      sprinkles(b, [x - half * 0.3, top + 4, half * 0.6, height * 0.18], 9, 2.4);
    },
  });
}

export function flossTree(b: Brush, colour: string): void {
  b.flat(oval(5, 0, 17, 3.5), GRASS_SHADE, 0.25);
  b.paint("M-3 0Q-1 -14 -2.5 -30L2.5 -30Q2 -14 3.5 0Z", WHITE, {
    ink: 0.8,
    inside: () => stripes(b, [-5, -30, 10, 30], 7, CHERRY),
  });
  b.paint(puff(0, -42, 22, 21, 9, 0.15), colour, { ink: 0.85, shade: 0.2 });
  b.flat(puff(-5, -48, 12, 10, 6), WHITE, 0.35);
  b.ink(
    "M-13 -38Q-10 -31 -3 -34M1 -43C3 -51 13 -48 11 -41Q9 -37 6 -40M2 -29Q9 -27 12 -33",
    0.55,
    dense(colour, 3.2),
    0.8,
  );
}

export function creamFir(b: Brush, colour: string): void {
  b.flat(oval(4, 0, 13, 3), GRASS_SHADE, 0.25);
  b.pipe("M0 0V-8", 3.5, COCOA);
  b.paint(
    "M-10 -6Q-19 -10 -10 -19Q-14 -24 -6 -31Q-8 -36 1 -47Q8 -37 6 -32Q14 -26 10 -20Q19 -10 10 -6Q0 -3 -10 -6",
    colour,
    { ink: 0.8, shade: 0.22 },
  );
  b.ink("M-9 -18Q0 -14 9 -21M-5 -30Q1 -28 6 -32", 1.5, WHITE);
}

export function candyCane(b: Brush): void {
  const cane = close(swell(path("M0 0L0 -52C0 -74 28 -74 28 -52"), () => 4.5));
  b.paint(cane, WHITE, {
    shade: 0.07,
    inside: () => stripes(b, [-8, -76, 44, 78], 12, CHERRY, 0.7),
  });
  b.shine("M-2 -6L-2 -50", 0.9);
}

export function cloud(b: Brush, colour: string): void {
  const outline =
    "M-44 8C-56 6 -50 -8 -38 -5C-40 -18 -24 -22 -17 -14C-13 -33 16 -33 18 -14C28 -21 40 -13 37 -4C52 -7 56 8 42 9Q0 14 -44 8";
  b.flat(outline, colour, 0.93);
  b.wash("M-46 6Q-32 -2 -22 4Q-8 -6 6 2Q24 -5 32 3Q42 1 46 7Q0 15 -46 6", "#e9b7cd", 0.45);
  b.ink(outline, 0.6, "#6d597a", 0.55);
  b.ink("M-17 -14Q-12 -9 -15 -5M18 -14Q14 -10 16 -6", 0.6, "#6d597a", 0.45);
}

export function balloon(b: Brush): void {
  b.ink("M-8 16L-4 29M8 16L4 29", 0.6);
  b.paint("M-7 18C-38 -10 -14 -26 0 -26C14 -26 38 -10 7 18Z", CREAM, {
    inside: () => b.pipe("M0 -26V18M-6 -27Q-28 -10 -5 19M6 -27Q28 -10 5 19", 6.5, CHERRY, 0.85),
  });
  b.paint("M-7 28L7 28L5 37L-5 37Z", WAFER, { ink: 0.8 });
}

export function bridge(b: Brush): void {
  b.paint("M-46 10Q0 -34 46 10L28 13Q0 -14 -28 13Z", WAFER, {
    inside: () => waffle(b, [-48, -16, 96, 30], 7, GINGER),
  });
  const rail = "M-43 -4Q0 -44 43 -4";
  const posts = `${rail}M-43 -4V7M-22 -19V-7M0 -24V-12M22 -19V-7M43 -4V7`;
  b.pipe(posts, 4.6, b.inkColour);
  b.pipe(posts, 2.8, WHITE);
  for (const x of [-43, -22, 0, 22, 43]) bead(b, x, -25 + x * x * 0.0108, 3, CHERRY);
}

export const SYRUP = "#f2a63c";

/** A layer-cake cliff with syrup pouring over it, into a pool at the origin. */
export function waterfall(b: Brush): void {
  b.paint("M-52 -2Q-50 -30 -46 -54L52 -54Q58 -26 60 -2Q0 10 -52 -2", "#efc273", {
    inside: () => {
      const layers = "M-56 -32Q0 -22 62 -32M-56 -15Q0 -5 62 -15";
      b.pipe(layers, 8, CREAM);
      b.pipe(layers, 3.6, "#d8556c");
    },
  });
  b.paint(icing(b, 3, -55, 53, 13, 9, 5), PINK);
  sprinkles(b, [-40, -60, 86, 10], 16, 2.6, [WHITE, GOLD, CHERRY]);
  b.paint(oval(0, 7, 38, 11), SYRUP, { ink: 0.7 });
  b.paint("M4 -64Q-14 -58 -15 -44L-18 6L14 6L12 -42Q12 -56 20 -63Z", SYRUP, { ink: 0.7 });
  b.ink("M-8 -48L-11 -8M0 -52Q-2 -40 -2 -22M7 -36L8 -2", 1.3, "#fff0b8");
  b.paint(puff(-2, 5, 24, 7, 11, 0.28), CREAM, { ink: 0.6 });
}

/** A river or a road, widening as it nears. */
export function ribbonOfLand(
  b: Brush,
  spine: Shape,
  far: number,
  near: number,
  colour: string,
): void {
  const top = spine[0][1];
  const drop = spine[spine.length - 1][1] - top;
  const half = (y: number) => far + ((near - far) * (y - top)) / drop;
  // Offsetting mostly sideways lays the bends flat on the ground.
  const bank = (side: number): Shape => spine.map(([x, y]) => [x + side * half(y), y]);
  const outline = close([...bank(1), ...bank(-1).reverse()]);
  b.pipe(`M${outline.join("L")}`, 5, CREAM, 0.9);
  b.paint(outline, colour, { ink: 0.7, shade: 0.03 });
  spine.forEach(([x, y], i) => {
    if (i % 2) return;
    const from = x + half(y) * b.random(-0.7, 0.3);
    const length = half(y) * b.random(0.2, 0.45);
    const ripple = `M${from} ${y}Q${from + length / 2} ${y + 2.5} ${from + length} ${y}`;
    b.ink(ripple, 1.2, i % 6 ? mix(colour, WHITE, 0.75) : dense(colour, 1.9), 0.8);
  });
}

/** Grass tufts and sugar flowers. */
export function meadow(b: Brush, area: number[], count: number, size: number): void {
  b.scatter(area, count, (x, y, i) => {
    if (i % 3) {
      const tuft = `M${x - size} ${y - size}L${x - size / 3} ${y}M${x} ${y - size * 1.6}V${y}M${x + size} ${y - size * 1.1}L${x + size / 3} ${y}`;
      b.pipe(tuft, 0.7, GRASS_SHADE, 0.6);
    } else {
      b.flat(puff(x, y, size, size * 0.85, 5, 0.5), i % 2 ? WHITE : "#fbb4cb");
      b.dot(x, y, size * 0.3, GOLD);
    }
  });
}
