import type { Brush } from "./brush";
import { CHERRY, CREAM, dense, GOLD, SWEETS, WHITE } from "./palette";
import { drum, oval, path, type Shape, star, TAU } from "./shapes";

export function bead(b: Brush, x: number, y: number, radius: number, colour: string): void {
  b.paint(oval(x, y, radius), colour, { ink: Math.min(0.75, 0.3 + radius / 12), shade: 0.2 });
  b.dot(x - radius * 0.3, y - radius * 0.33, radius * 0.27, WHITE, 0.9);
}

export function sparkle(b: Brush, x: number, y: number, radius: number, colour = WHITE): void {
  b.flat(star(x, y, radius, 4, 0.28), colour);
}

export function sprinkles(
  b: Brush,
  area: number[],
  count: number,
  size: number,
  colours = SWEETS,
): void {
  b.scatter(area, count, (x, y, i) => {
    const angle = b.random(0, TAU);
    const end = `${x + Math.cos(angle) * size} ${y + Math.sin(angle) * size}`;
    b.pipe(`M${x} ${y}L${end}`, size * 0.55, colours[i % colours.length]);
  });
}

/** Icing poured over a cylinder's top, running down its side in drips. */
export function icing(
  b: Brush,
  x: number,
  top: number,
  half: number,
  depth: number,
  drips: number,
  sag = 0,
): Shape {
  const level = (across: number) => top + sag * (1 - ((across - x) / half) ** 2);
  const step = (half * 2) / drips;
  const lip = depth * 0.3;
  let data = `M${x - half} ${top + lip}C${x - half - 1} ${top - lip - sag * 1.3} ${x - half} ${top - lip - sag} ${x} ${top - lip - sag}`;
  data += `C${x + half} ${top - lip - sag} ${x + half + 1} ${top - lip - sag * 1.3} ${x + half} ${top + lip}`;
  for (let i = 0; i < drips; i++) {
    const from = x + half - i * step;
    const to = from - step;
    const run = depth * (i % 2 ? b.random(0.55, 0.8) : b.random(1, 1.4));
    const tip = level(from - step / 2) + run;
    const neck = level(to) + lip;
    data += `C${from - step * 0.36} ${level(from) + lip} ${from - step * 0.1} ${tip} ${from - step / 2} ${tip}`;
    data += `C${to + step * 0.1} ${tip} ${to + step * 0.36} ${neck} ${to} ${neck}`;
  }
  return path(data);
}

/** Slanting candy stripes over a rectangle, for use inside a shape. */
export function stripes(
  b: Brush,
  area: number[],
  gap: number,
  colour: string,
  slant = 0.6,
  share = 0.48,
): void {
  const [left, top, width, height] = area;
  const drop = width * slant;
  let data = "";
  for (let y = top - Math.max(0, drop); y < top + height - Math.min(0, drop); y += gap) {
    data += `M${left} ${y}Q${left + width / 2} ${y + drop * 0.66} ${left + width} ${y + drop}`;
  }
  b.pipe(data, (gap * share) / Math.hypot(1, slant), colour, 0.9);
}

export function waffle(b: Brush, area: number[], gap: number, colour: string): void {
  for (const slant of [0.9, -0.9]) stripes(b, area, gap, colour, slant, 0.13);
}

export function pennant(b: Brush, x: number, foot: number, scale: number, colour: string): void {
  b.at(x, foot, scale, 0, () => {
    b.paint("M0 -15C7 -19 11 -11 23 -15L17 -10L22 -6C12 -3 7 -9 0 -6Z", colour, { ink: 0.65 });
    b.ink("M0 2L0 -17", 0.9);
    bead(b, 0, -17, 1.8, GOLD);
  });
}

export function pinwheel(b: Brush, x: number, y: number, radius: number, colour = CHERRY): void {
  const blade = path("M0 0C8 -10 8 -26 -5 -39L17 -38C24 -22 15 -6 0 0");
  b.at(x, y, radius / 37, 0, () => {
    b.pen *= Math.min(1, 0.3 + radius / 37);
    b.paint(oval(0, 0, 37), "#fdf1ea", {
      shade: 0.1,
      ink: 1.15,
      inside: () => {
        for (let i = 0; i < 6; i++) b.at(0, 0, 1, (i * TAU) / 6, () => b.wash(blade, colour, 0.96));
      },
    });
  });
}

/** A small sugared dome, standing on its foot. */
export function jelly(b: Brush, x: number, foot: number, scale: number, colour: string): void {
  b.at(x, foot, scale, 0, () => {
    b.paint("M-10 0C-10 -22 10 -22 10 0Q0 4 -10 0", colour, { ink: 0.8 });
    b.shine("M-6 -6Q-5 -12 -1 -13", 1.1);
    b.scatter([-4, -11, 11, 11], 5, (sx, sy) => b.dot(sx, sy, 0.6, WHITE, 0.8));
  });
}

/** A peak of piped cream, standing on its foot. */
export function kiss(b: Brush, x: number, foot: number, scale: number, colour: string): void {
  b.at(x, foot, scale, 0, () => {
    b.paint("M-9 0C-15 -9 -1 -11 1 -19C5 -12 15 -8 9 0Q0 4 -9 0", colour, { ink: 0.7 });
    b.ink("M0 -13Q-7 -6 -4 0M2 -12Q5 -6 3 0", 0.55, dense(colour, 3), 0.7);
  });
}

export function icedTier(
  b: Brush,
  x: number,
  top: number,
  half: number,
  height: number,
  sponge: string,
  topping: string,
): void {
  const sag = half * 0.1;
  b.paint(drum(x, top, half, height, sag), sponge, {
    inside: () =>
      b.pipe(
        `M${x - half} ${top + height * 0.72}Q${x} ${top + height * 0.72 + sag * 2} ${x + half} ${top + height * 0.72}`,
        height * 0.13,
        CREAM,
      ),
  });
  b.paint(
    icing(b, x, top, half + 1, Math.min(10, height * 0.36), Math.round(half / 5) | 1, sag),
    topping,
    {
      ink: 0.8,
    },
  );
}

/** A glossy heart, about 24 units wide, centred on its position. */
export function heart(b: Brush, x: number, y: number, scale: number, colour: string): void {
  b.at(x, y, scale, 0, () => {
    b.paint("M0 10C-23 -5 -7 -17 0 -6C7 -17 23 -5 0 10", colour, { ink: 0.8 });
    b.shine("M-8 -2Q-8 -7 -4 -7", 0.9);
  });
}
