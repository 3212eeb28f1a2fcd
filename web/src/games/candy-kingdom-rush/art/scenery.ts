import type { Brush } from "./brush";
import { CHERRY, CREAM, dense, GINGER, GOLD, PINK, TEAL, WAFER, WHITE } from "./palette";
import { box, close, oval, type Shape, shift, swell } from "./shapes";
import { bead, icing, kiss, sprinkles, stripes, waffle } from "./trimmings";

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

export const SYRUP = "#f9b846";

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
  for (const x of [-38, -24, 34, 47]) kiss(b, x, -57, 0.6, WHITE);
  b.paint(oval(0, 6, 42, 11), WHITE, { ink: 0.6 });
  b.paint(oval(0, 8, 35, 10), SYRUP, { ink: 0 });
  b.flat(oval(-3, 15, 24, 7), SYRUP);
  b.paint("M4 -64Q-14 -58 -15 -44L-18 6L14 6L12 -42Q12 -56 20 -63Z", SYRUP, { ink: 0.7 });
  b.ink("M-8 -48L-11 -8M0 -52Q-2 -40 -2 -22M7 -36L8 -2", 1.3, "#fff0b8");
  for (const x of [-19, 15, -10, 7, -2])
    b.paint(oval(x, 6 - Math.abs(x + 2) / 9, 7.5 - Math.abs(x + 2) / 7), CREAM, { ink: 0.5 });
}

/** A strip along `spine` that widens as it nears; `across` runs from -1 to 1 between its banks. */
function winding(spine: Shape, far: number, near: number) {
  const last = spine.length - 1;
  const top = spine[0][1];
  const half = (y: number) => far + ((near - far) * (y - top)) / (spine[last][1] - top);
  const lane = (across: number, frill = 0): Shape =>
    spine.map(([x, y], i) => {
      const [fromX, fromY] = spine[Math.max(0, i - 2)];
      const [toX, toY] = spine[Math.min(last, i + 2)];
      const sideways = (toX - fromX) / Math.hypot(toX - fromX, toY - fromY);
      const reach = across * (half(y) * (1 + frill * Math.abs(Math.sin(i * 0.5))) + frill * 26);
      // Offsetting mostly across the picture lays the bends flat on the ground.
      return [x + reach, y - reach * sideways * 0.22];
    });
  const outline = (frill = 0) => close([...lane(1, frill), ...lane(-1, frill).reverse()]);
  return { half, lane, outline };
}

/** A road cobbled with sugared almonds. */
export function road(b: Brush, spine: Shape): void {
  const { half, outline } = winding(spine, 13, 23);
  b.paint(outline(), "#fbe6cc", { ink: 0.7, shade: 0 });
  const cobbles = [WAFER, "#f5b9b0", WAFER, WHITE, "#e0b08a"];
  spine.forEach(([x, y], i) => {
    const size = half(y) * b.random(0.2, 0.29);
    b.wash(oval(x + half(y) * ((i % 3) - 1) * 0.52, y, size, size * 0.5), cobbles[i % 5], 0.75);
  });
}

/** Golden syrup between banks of whipped cream. */
export function river(b: Brush, spine: Shape): void {
  const { half, lane, outline } = winding(spine, 24, 66);
  const froth = outline(0.13);
  b.flat(froth, WHITE);
  b.ink(froth, 0.6);
  b.paint(outline(), SYRUP, { ink: 0, shade: 0 });
  const currents = [
    [-0.8, "#d9701e", 0.16],
    [0.5, "#e98a24", 0.14],
    [-0.15, "#ffe58c", 0.26],
    [-0.42, WHITE, 0.045],
    [0.25, WHITE, 0.04],
    [0.72, "#ffe9a8", 0.05],
  ] as const;
  for (const [across, colour, breadth] of currents) {
    const flow = lane(across);
    for (let from = Math.floor(b.random(3, 12)); from < flow.length - 4; from += 22) {
      const streak = flow.slice(from, from + Math.floor(b.random(10, 22)));
      const widest = half(streak[0][1]) * breadth * 0.8;
      b.wash(
        swell(streak, (t) => widest * Math.sin(t * Math.PI)),
        colour,
        colour === WHITE ? 0.85 : 0.45,
      );
    }
  }
}

export function waferBoat(b: Brush): void {
  b.ink("M-27 3Q-12 10 4 8M10 8Q22 7 29 2", 1.5, WHITE);
  b.paint("M2 -40Q22 -26 19 -11L2 -10Z", WHITE, {
    ink: 0.8,
    inside: () => stripes(b, [0, -42, 22, 34], 9, TEAL, 0.1),
  });
  b.paint("M-1 -34Q-8 -20 -16 -11L-1 -10Z", PINK, { ink: 0.8 });
  b.ink("M0.5 -5L0.5 -44");
  b.paint("M-23 -9Q0 -3 24 -9C17 10 -16 10 -23 -9", GINGER, {
    inside: () => waffle(b, [-24, -9, 48, 16], 6, WAFER),
  });
}
