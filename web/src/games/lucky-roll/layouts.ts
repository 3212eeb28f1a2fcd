/** Where things stand on the table. The player's side is at -x, and the house's mirrors it. */

export interface Spot {
  x: number;
  z: number;
}

export interface Layout {
  /** The table is modelled with a felt of radius 1, and scaled to this. */
  feltRadius: number;
  die: Spot;
  stack: Spot;
  /** The width of the name printed on the felt, and where its middle is. */
  title: { width: number; z: number };
  /** How far back the view must reach. */
  farthest: number;
}

export const DIE_SIZE = 1.5;

const TALL: Layout = {
  feltRadius: 4.1,
  die: { x: 1.25, z: 1.75 },
  stack: { x: 1.95, z: -1.45 },
  title: { width: 4.4, z: -3.05 },
  farthest: -4.7,
};

const WIDE: Layout = {
  feltRadius: 5.2,
  die: { x: 1.25, z: 0.75 },
  stack: { x: 3.85, z: -0.2 },
  title: { width: 6.6, z: -2.9 },
  farthest: -6.3,
};

/** A phone on its side has no height to spare for the far edge of the table. */
const STRIP: Layout = { ...WIDE, title: { width: 5.4, z: -2.05 }, farthest: -2.9 };

export function layoutFor({ width, height }: DOMRect): Layout {
  if (width < height * 1.45) return TALL;
  return height < 340 ? STRIP : WIDE;
}
