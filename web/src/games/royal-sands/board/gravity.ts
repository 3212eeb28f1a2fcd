/** Falling tiles. All share one acceleration, so none can pass through another. */
import { clock, reducedMotion } from "../../../playback/clock";
import { SIDE, type Tile } from "./tile";

/** A fall of one cell takes this long. */
const FIRST_CELL_MS = 125;
const REBOUND_MS = 170;
const ROW_GAP_MS = 14;

export interface Fall {
  tile: Tile;
  distance: number;
  /** A tile that is leaving falls away from its cell, and not into it. */
  leaving?: boolean;
}

/** `onLand` is called once for each column. */
export function fall(
  falls: Fall[],
  columnGapMs: number,
  onMove: () => void,
  onLand: (column: number) => void,
): Promise<void> {
  const stagger = clock.turbo ? 0 : 1;
  const timed = falls.map((one) => {
    const startRow = one.tile.row - (one.leaving ? 0 : one.distance);
    const start = (one.tile.column * columnGapMs + (SIDE - startRow) * ROW_GAP_MS) * stagger;
    return { ...one, start, lands: start + FIRST_CELL_MS * Math.sqrt(one.distance) };
  });
  const total = Math.max(0, ...timed.map(({ lands }) => lands)) + REBOUND_MS;
  const landed = new Set<number>();
  const calm = reducedMotion();

  function move(progress: number): void {
    const now = progress * total;
    for (const { tile, distance, leaving, start, lands } of timed) {
      const travelled = (Math.max(now - start, 0) / FIRST_CELL_MS) ** 2;
      const fallen = now >= lands || calm ? distance : travelled;
      tile.drop = leaving ? fallen : fallen - distance;
      tile.squash = 0;
      if (leaving || now < lands) continue;
      const rebound = (now - lands) / REBOUND_MS;
      if (rebound < 1 && progress < 1 && !calm) {
        if (rebound < 0.35) tile.squash = Math.sin((rebound / 0.35) * Math.PI) * 0.14;
        else tile.drop = -Math.sin(((rebound - 0.35) / 0.65) * Math.PI) * 0.08;
      }
      if (!landed.has(tile.column)) onLand(tile.column);
      landed.add(tile.column);
    }
    onMove();
  }

  move(0);
  return clock.tween(total, move);
}
