export type Time = "day" | "dusk";

export const INK = "#283618";
export const TOMATO = "#bc4749";
export const PLUM = "#6d597a";
export const LEAF = "#a7c957";

export const WHITE = "#fffdf6";
export const CREAM = "#fdf3dc";
export const CHERRY = "#df3b44";
export const PINK = "#f591b2";
export const BLUSH = "#fac9d2";
export const GOLD = "#f6bf35";
export const WAFER = "#efc887";
export const GINGER = "#c9803c";
export const COCOA = "#84502f";
export const LIME = "#74bd3a";
export const MINT = "#a5e0c4";
export const TEAL = "#2fb8ac";
export const SKY = "#4fa9ec";
export const VIOLET = "#a271de";
export const BERRY = "#84418f";
export const LAMP = "#ffdf78";

export const SWEETS = [CHERRY, SKY, GOLD, LIME, VIOLET, PINK];

function channels(colour: string): number[] {
  return [1, 3, 5].map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255);
}

function hex(values: number[]): string {
  const bytes = values.map((value) => Math.round(value * 255).toString(16));
  return `#${bytes.map((byte) => byte.padStart(2, "0")).join("")}`;
}

export function mix(from: string, to: string, amount: number): string {
  const target = channels(to);
  return hex(channels(from).map((value, i) => value + (target[i] - value) * amount));
}

/** The same pigment laid on thinner (below 1) or thicker (above 1); thick paint gains saturation. */
export function dense(colour: string, coats: number): string {
  return hex(channels(colour).map((value) => value ** coats));
}

/** A transparent coat of one colour over another. */
export function glaze(colour: string, coat: string): string {
  const over = channels(coat);
  return hex(channels(colour).map((value, i) => value * over[i]));
}

/** A colour by moonlight. Mixing channels turns greens to teal, where a plain glaze gives mud. */
export function moonlit(colour: string): string {
  const [red, green, blue] = channels(colour);
  const lit = [
    0.02 + 0.76 * red - 0.47 * green + 0.43 * blue,
    0.06 + 0.44 * green + 0.15 * blue,
    0.23 + 0.22 * green + 0.43 * blue,
  ];
  return hex(lit.map((value) => Math.max(0, value)));
}
