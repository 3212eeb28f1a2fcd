import { Brush } from "./brush";
import { CASTLE_HEIGHT, castle, cottage } from "./castle";
import {
  BLUSH,
  CHERRY,
  CREAM,
  GOLD,
  glaze,
  LEAF,
  MINT,
  mix,
  PINK,
  PLUM,
  SKY,
  SWEETS,
  TEAL,
  type Time,
  VIOLET,
  WHITE,
} from "./palette";
import {
  balloon,
  bridge,
  candyCane,
  cloud,
  creamFir,
  flossTree,
  icedHill,
  meadow,
  ribbonOfLand,
  SYRUP,
  waterfall,
} from "./scenery";
import { curve, type Point } from "./shapes";
import { moon, sky, sun } from "./sky";
import { jelly, kiss, pinwheel } from "./trimmings";

/** Across and down as fractions of the picture, then a scale. */
type Spot = [x: number, y: number, scale: number];

interface Layout {
  horizon: number;
  /** The castle's scale here is its share of the picture's height. */
  castle: Spot;
  sun: Spot;
  balloon: Spot;
  clouds: Spot[];
  peaks: Spot[];
  /** Heights of each ridge of grass, evenly spaced from left to right; the farthest is first. */
  ridges: number[][];
  waterfall: Spot;
  river: Point[];
  road: Point[];
  bridge: Spot;
  cottages: Spot[];
  trees: Spot[];
}

const PORTRAIT: Layout = {
  horizon: 0.3,
  castle: [0.5, 0.305, 0.265],
  sun: [0.13, 0.105, 0.85],
  balloon: [0.88, 0.125, 0.72],
  clouds: [
    [0.26, 0.155, 0.8],
    [0.76, 0.06, 0.85],
    [0.99, 0.18, 0.7],
    [0.02, 0.035, 0.6],
  ],
  peaks: [
    [0.2, 0.205, 0.8],
    [0.8, 0.215, 0.8],
    [0.02, 0.225, 0.85],
    [0.98, 0.235, 0.8],
  ],
  ridges: [
    [0.36, 0.31, 0.275, 0.31, 0.36],
    [0.41, 0.39, 0.47, 0.44, 0.4],
    [0.53, 0.52, 0.6, 0.59, 0.54],
    [0.73, 0.72, 0.8, 0.78, 0.72],
  ],
  waterfall: [0.82, 0.475, 1.05],
  river: [
    [0.82, 0.485],
    [0.8, 0.53],
    [0.45, 0.57],
    [0.52, 0.66],
    [0.78, 0.76],
    [0.3, 0.88],
    [0.42, 1.02],
  ],
  road: [
    [0.5, 0.308],
    [0.52, 0.345],
    [0.28, 0.38],
    [0.52, 0.44],
    [0.24, 0.51],
    [0.2, 0.58],
    [0.4, 0.635],
  ],
  bridge: [0.53, 0.63, 1.15],
  cottages: [
    [0.17, 0.445, 0.85],
    [0.85, 0.655, 1.15],
    [0.14, 0.79, 1.3],
  ],
  trees: [
    [0.08, 0.345, 0.7],
    [0.19, 0.335, 0.65],
    [0.92, 0.345, 0.75],
    [0.81, 0.34, 0.6],
    [0.65, 0.385, 0.6],
    [0.57, 0.48, 0.8],
    [0.06, 0.56, 1.15],
    [0.39, 0.53, 0.8],
    [0.98, 0.58, 0.9],
    [0.13, 0.665, 1.1],
    [0.93, 0.83, 1.5],
    [0.32, 0.735, 1],
  ],
};

const LANDSCAPE: Layout = {
  horizon: 0.56,
  castle: [0.155, 0.56, 0.53],
  sun: [0.9, 0.14, 1],
  balloon: [0.8, 0.27, 0.8],
  clouds: [
    [0.34, 0.16, 1],
    [0.68, 0.11, 0.85],
    [0.98, 0.26, 0.85],
    [0.02, 0.12, 0.7],
    [0.52, 0.3, 0.7],
  ],
  peaks: [
    [0.6, 0.37, 1],
    [0.36, 0.36, 1.1],
    [0.94, 0.33, 1.2],
    [0.48, 0.44, 0.9],
    [0.75, 0.41, 1],
    [0.01, 0.38, 1],
  ],
  ridges: [
    [0.56, 0.49, 0.6, 0.61, 0.56, 0.55, 0.52],
    [0.7, 0.66, 0.72, 0.65, 0.68, 0.64, 0.62],
    [0.8, 0.82, 0.76, 0.8, 0.82, 0.78, 0.76],
    [0.88, 0.9, 0.96, 0.95, 0.96, 0.92, 0.86],
  ],
  waterfall: [0.88, 0.63, 1.05],
  river: [
    [0.88, 0.65],
    [0.86, 0.72],
    [0.6, 0.75],
    [0.66, 0.87],
    [0.5, 0.95],
    [0.46, 1.04],
  ],
  road: [
    [0.155, 0.565],
    [0.17, 0.63],
    [0.07, 0.7],
    [0.27, 0.78],
    [0.16, 0.9],
    [0.24, 1.03],
  ],
  bridge: [0.645, 0.83, 1.05],
  cottages: [
    [0.42, 0.66, 0.8],
    [0.56, 0.65, 0.65],
    [0.87, 0.88, 1.1],
    [0.34, 0.85, 1.05],
  ],
  trees: [
    [0.33, 0.61, 0.7],
    [0.5, 0.63, 0.65],
    [0.68, 0.63, 0.75],
    [0.74, 0.62, 0.7],
    [0.985, 0.66, 0.9],
    [0.26, 0.69, 0.8],
    [0.03, 0.76, 1.1],
    [0.47, 0.79, 0.9],
    [0.77, 0.87, 1],
    [0.1, 0.86, 1],
    [0.97, 0.86, 1.2],
  ],
};

/** The picture's area is that of a square this many units wide, whatever its aspect. */
const SPAN = 560;
const GRASSES = ["#c6dd85", "#b3d46e", LEAF, "#86b957"];
const FLOSSES = [PINK, "#c9a6ec", "#f9b4c8", "#93d3ee"];

const duskLight = (colour: string) => mix(glaze(colour, "#a48cd0"), "#463a7c", 0.2);

class Kingdom {
  private readonly layout: Layout;

  constructor(
    private readonly b: Brush,
    private readonly width: number,
    private readonly height: number,
    private readonly time: Time,
  ) {
    this.layout = width > height ? LANDSCAPE : PORTRAIT;
  }

  paint(): void {
    this.heavens();
    // The night sky uses more random numbers; starting afresh keeps the land the same.
    this.b.reseed(7);
    this.peaks();
    this.ground();
    this.buildings();
    this.foreground();
  }

  private place([x, y, scale]: Spot, draw: () => void, turn = 0): void {
    this.b.at(x * this.width, y * this.height, scale, turn, draw);
  }

  private route(points: Point[]): Point[] {
    return curve(points.map(([x, y]) => [x * this.width, y * this.height]));
  }

  private heavens(): void {
    const { b, layout, time } = this;
    sky(b, this.width, layout.horizon * this.height, time);
    this.place(layout.sun, () => (time === "day" ? sun(b) : moon(b)));
    if (time === "dusk") b.light = duskLight;
    for (const spot of layout.clouds) this.place(spot, () => cloud(b, WHITE));
    this.place(layout.balloon, () => balloon(b), 0.08);
  }

  private peaks(): void {
    const { b, layout } = this;
    const colours = ["#cdb6e4", "#f3b9c6", "#b2dcd2", "#e9c39c"];
    layout.peaks.forEach((spot, i) => {
      this.place(spot, () => {
        b.inkColour = PLUM;
        const depth = ((layout.horizon + 0.08 - spot[1]) * this.height) / spot[2];
        icedHill(b, 0, 0, 88, depth, colours[i % 4], i % 4 === 3 ? BLUSH : WHITE);
      });
    });
  }

  private ground(): void {
    const { b, layout, width, height } = this;
    layout.ridges.forEach((levels, i) => {
      const crest = this.route(
        levels.map((y, j): Point => [(j / (levels.length - 1)) * 1.04 - 0.02, y]),
      );
      const top = Math.max(...levels) * height;
      const foot = Math.max(...(layout.ridges[i + 1] ?? [1.02])) * height + 4;
      b.paint([...crest, [width + 20, foot], [-20, foot]], GRASSES[i], {
        ink: 0,
        shade: 0,
        inside: () => {
          b.scatter([0, top - 15, width, foot - top], 7, (x, y, j) => {
            b.wash(
              `M${x - 70} ${y}Q${x} ${y - 22} ${x + 70} ${y}Q${x} ${y + 14} ${x - 70} ${y}`,
              j % 2 ? "#f1ee9a" : "#5fae72",
              0.26,
            );
          });
        },
      });
      b.ink(crest, 0.9);
      meadow(b, [0, top, width, foot - top], 34, 1.8 + i * 0.7);
    });
    ribbonOfLand(b, this.route(layout.road), 12, 22, "#f8dfc0");
    ribbonOfLand(b, this.route(layout.river), 22, 66, SYRUP);
  }

  private buildings(): void {
    const { b, layout, time } = this;
    const [x, y, share] = layout.castle;
    this.place([x, y, (share * this.height) / CASTLE_HEIGHT], () => castle(b, time));
    const roofs = [PINK, SKY, CHERRY, VIOLET];
    const pieces: [Spot, () => void][] = [
      [layout.waterfall, () => waterfall(b)],
      [layout.bridge, () => bridge(b)],
      ...layout.cottages.map((spot, i): [Spot, () => void] => [
        spot,
        () => cottage(b, roofs[i], time),
      ]),
      ...layout.trees.map((spot, i): [Spot, () => void] => [
        spot,
        () => (i % 2 ? creamFir(b, i % 4 === 1 ? TEAL : MINT) : flossTree(b, FLOSSES[(i / 2) % 4])),
      ]),
    ];
    for (const [spot, draw] of pieces.sort(([near], [far]) => near[1] - far[1]))
      this.place(spot, draw);
  }

  private foreground(): void {
    const { b } = this;
    for (const side of [0, 1]) {
      const inward = 1 - side * 2;
      this.place([side, 1, 1], () => {
        b.at(inward * 26 - side * 20, 0, 1.25, inward * 0.12, () => candyCane(b));
        jelly(b, inward * 8, -6, 2.5, SWEETS[4 - side * 3]);
        pinwheel(b, inward * 78, -8, 19, side ? TEAL : CHERRY);
        jelly(b, inward * 45, 3, 2, side ? CHERRY : GOLD);
        kiss(b, inward * 108, 2, 1.4, side ? BLUSH : CREAM);
      });
    }
  }
}

export function paintWorld(width: number, height: number, time: Time): HTMLCanvasElement {
  const unit = Math.sqrt(width * height) / SPAN;
  const brush = new Brush(width, height, unit);
  brush.pen = 1.35;
  brush.cover(time === "day" ? LEAF : duskLight(LEAF), 1);
  new Kingdom(brush, width / unit, height / unit, time).paint();
  return brush.finish(time === "day" ? 1 : 0.6);
}
