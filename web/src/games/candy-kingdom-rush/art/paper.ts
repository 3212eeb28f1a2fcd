const GRAIN_SIZE = 128;
const MOTTLE_SIZE = 192;

export function seeded(seed: number): () => number {
  let state = Math.imul(seed + 1, 0x9e3779b1);
  return () => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return ((state ^ (state >>> 15)) >>> 0) / 2 ** 32;
  };
}

export function blankSheet(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(width);
  canvas.height = Math.ceil(height);
  // Asks for a CPU canvas: each sheet is painted once, with many small clips, and then uploaded.
  const context = canvas.getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser gave no 2D canvas to paint on.");
  return context;
}

/** Adds one octave of tiling value noise to a square field. */
function addNoise(field: Float32Array, size: number, cells: number, strength: number): void {
  const lattice = Float32Array.from({ length: cells * cells }, seeded(cells));
  const step = cells / size;
  for (let y = 0; y < size; y++) {
    const row = Math.floor(y * step);
    const down = y * step - row;
    const above = row * cells;
    const below = ((row + 1) % cells) * cells;
    for (let x = 0; x < size; x++) {
      const left = Math.floor(x * step);
      const right = (left + 1) % cells;
      const across = x * step - left;
      const top = lattice[above + left] * (1 - across) + lattice[above + right] * across;
      const foot = lattice[below + left] * (1 - across) + lattice[below + right] * across;
      field[y * size + x] += (top + (foot - top) * down - 0.5) * strength;
    }
  }
}

/** A tile that is bare paper where `lift` is positive and settled pigment where it is negative. */
function tile(size: number, octaves: number[][], lift: (noise: number) => number) {
  const field = new Float32Array(size * size);
  for (const [cells, strength] of octaves) addNoise(field, size, cells, strength);
  const image = new ImageData(size, size);
  const { data } = image;
  for (let i = 0; i < field.length; i++) {
    const amount = lift(field[i]);
    data[i * 4] = amount > 0 ? 255 : 110;
    data[i * 4 + 1] = amount > 0 ? 251 : 55;
    data[i * 4 + 2] = amount > 0 ? 236 : 70;
    data[i * 4 + 3] = Math.abs(amount) * 255;
  }
  const sheet = blankSheet(size, size);
  sheet.putImageData(image, 0, 0);
  return sheet.canvas;
}

let grainTile: HTMLCanvasElement | undefined;
let mottleTile: HTMLCanvasElement | undefined;

/** The tooth of cold-pressed paper. */
export function grain(): HTMLCanvasElement {
  grainTile ??= tile(
    GRAIN_SIZE,
    [
      [48, 0.7],
      [100, 0.8],
    ],
    (noise) => noise * (noise > 0 ? 0.36 : 0.18),
  );
  return grainTile;
}

/** Backruns: pale blooms with a frilled edge where the pushed pigment dried. */
export function mottle(): HTMLCanvasElement {
  mottleTile ??= tile(
    MOTTLE_SIZE,
    [
      [4, 1],
      [9, 0.5],
      [23, 0.24],
      [60, 0.13],
    ],
    (noise) =>
      noise > 0.1
        ? Math.min(0.16 + (noise - 0.1) * 1.1, (noise - 0.1) * 9)
        : -0.36 * Math.exp((noise - 0.1) * 11) + Math.min(0, noise + 0.1) * 0.7,
  );
  return mottleTile;
}
