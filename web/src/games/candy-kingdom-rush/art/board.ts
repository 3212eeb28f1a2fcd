import { Brush } from "./brush";
import { CHERRY, LAMP, SWEETS, type Time, WHITE } from "./palette";
import { box, puff } from "./shapes";
import { bead, heart } from "./trimmings";

/** Width of the frame round the grid, in cells. */
export const BOARD_MARGIN = 0.2;

const CELL = 100;
const EDGE = BOARD_MARGIN * CELL;

const COLOURS: Record<Time, { frame: string; paper: string; tile: string }> = {
  day: { frame: "#a85f2a", paper: "#fbf4e0", tile: "#ecd3a4" },
  dusk: { frame: "#64357a", paper: "#efe4f2", tile: "#cdb5e0" },
};

/** Wavy piping along one side of the frame, with a sweet wherever two cells meet. */
function piping(b: Brush, cells: number, time: Time): void {
  let wave = "M0 0";
  for (let i = 0; i < cells * 8; i++) {
    wave += `Q${(i + 0.5) * 12.5} ${(i % 2 ? 1 : -1) * b.random(5, 7)} ${(i + 1) * 12.5} 0`;
  }
  b.at(0.6, 1.2, 1, 0, () => b.pipe(wave, 4.4, "#4a2418", 0.35));
  b.pipe(wave, 3.2, time === "day" ? WHITE : LAMP);
  for (let i = 1; i < cells; i++) bead(b, i * CELL, 0, 6, SWEETS[(i + cells) % SWEETS.length]);
}

export function paintBoard(
  columns: number,
  rows: number,
  cell: number,
  time: Time,
): HTMLCanvasElement {
  const pixels = (cells: number) => Math.round((cells + 2 * BOARD_MARGIN) * cell);
  const b = new Brush(pixels(columns), pixels(rows), cell / CELL);
  const { frame, paper, tile } = COLOURS[time];
  const width = columns * CELL;
  const height = rows * CELL;
  b.pen = 2.4;
  b.context.translate(EDGE, EDGE);
  b.paint(box(2.5 - EDGE, 2.5 - EDGE, width + EDGE * 2 - 5, height + EDGE * 2 - 5, 20), frame, {
    shade: 0.008,
    ink: 1.5,
  });
  const panel = box(0, 0, width, height, 10);
  b.flat(panel, paper);
  b.within(panel, () => {
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        const strength = (row + column) % 2 ? b.random(0.36, 0.48) : b.random(0.08, 0.14);
        b.wash(box(column * CELL + 3, row * CELL + 3, CELL - 6, CELL - 6, 12), tile, strength);
      }
    }
    b.bloom(0.35, 1.6);
    b.pipe(`M0 ${height}V0H${width}`, 10, frame, 0.2);
  });
  b.ink(panel, 0.9);
  const middle = EDGE * 0.44;
  for (const y of [-middle, height + middle]) b.at(0, y, 1, 0, () => piping(b, columns, time));
  for (const x of [-middle, width + middle])
    b.at(x, 0, 1, Math.PI / 2, () => piping(b, rows, time));
  for (const x of [-3, width + 3]) {
    for (const y of [-3, height + 3]) {
      b.paint(puff(x, y, 16, 16, 9), WHITE, { ink: 0.8 });
      heart(b, x, y + 0.5, 0.85, CHERRY);
    }
  }
  return b.finish(0.7);
}
