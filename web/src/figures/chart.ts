/** Line charts over a logarithmic count of rounds, for the PAR sheet and the lab. */
import "uplot/dist/uPlot.min.css";
import UPlot from "uplot";
import { el } from "../ui/dom";

export const COLOURS = { main: "#4f3cc9", warm: "#b4500f", green: "#0b7a62", grey: "#6b6880" };

export interface Line {
  /** Lines without a label stay out of the key. */
  label?: string;
  colour: string;
  values: (number | null)[];
  width?: number;
  dashed?: boolean;
}

export interface Plot {
  rounds: number[];
  lines: Line[];
  /** Shades between the first two lines, upper first. */
  band?: string;
  range: [number, number];
}

const HEIGHT = 230;
const AXIS = {
  stroke: COLOURS.grey,
  font: "12px Outfit, sans-serif",
  grid: { stroke: "#e9e7f0", width: 1 },
  ticks: { show: false },
};
const compact = new Intl.NumberFormat("en", { notation: "compact", maximumFractionDigits: 1 });
const share = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 2 });

function powersOfTen(from: number, to: number): number[] {
  const upTo = Array.from({ length: Math.floor(Math.log10(to)) + 1 }, (_, power) => 10 ** power);
  return upTo.filter((value) => value >= from);
}

export class Chart {
  private readonly canvas: HTMLElement;
  private readonly key = el("p.chart-key");
  private plot: UPlot | null = null;

  constructor(holder: Element, description: string) {
    this.canvas = el("div.chart", { role: "img", "aria-label": description });
    holder.append(this.canvas, this.key);
    new ResizeObserver(() => this.plot?.setSize(this.size)).observe(this.canvas);
  }

  private get size() {
    return { width: this.canvas.clientWidth, height: HEIGHT };
  }

  show({ rounds, lines, band, range }: Plot): void {
    const [first, last] = [rounds[0], Math.max(rounds[rounds.length - 1], rounds[0] * 10)];
    const options: UPlot.Options = {
      ...this.size,
      legend: { show: false },
      cursor: { show: false },
      scales: { x: { time: false, distr: 3, range: [first, last] }, y: { range } },
      axes: [
        {
          ...AXIS,
          label: "Rounds",
          labelFont: AXIS.font,
          labelSize: 16,
          size: 28,
          splits: () => powersOfTen(first, last),
          filter: (_, splits) => splits,
          values: (_, splits) => splits.map(compact.format),
        },
        {
          ...AXIS,
          size: 24 + 7 * share.format(Math.round(range[1])).length,
          values: (_, splits) => splits.map(share.format),
        },
      ],
      series: [
        {},
        ...lines.map(({ colour, width = 2, dashed }) => ({
          stroke: colour,
          width,
          dash: dashed ? [6, 5] : undefined,
          spanGaps: true,
          points: { show: false },
        })),
      ],
      bands: band ? [{ series: [1, 2], fill: band }] : [],
    };
    this.plot?.destroy();
    this.plot = new UPlot(options, [rounds, ...lines.map(({ values }) => values)], this.canvas);
    this.key.replaceChildren(
      ...lines.flatMap(({ label, colour, dashed }) =>
        label ? el("span", { style: `--colour: ${colour}`, "data-dashed": !!dashed }, label) : [],
      ),
    );
  }
}

/** A middle line, with the space between two edges shaded. */
export function banded(
  label: string,
  [lows, middles, highs]: (number | null)[][],
  bandLabel: string,
): Pick<Plot, "lines" | "band"> {
  const edge = `${COLOURS.main}66`;
  return {
    lines: [
      { colour: edge, values: highs, width: 1, label: bandLabel },
      { colour: edge, values: lows, width: 1 },
      { colour: COLOURS.main, values: middles, label },
    ],
    band: `${COLOURS.main}22`,
  };
}
