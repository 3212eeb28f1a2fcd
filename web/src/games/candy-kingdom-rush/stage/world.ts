/** The painted kingdom behind everything, by day and at dusk. */
import { el } from "../../../ui/dom";
import { paintWorld, type Time } from "../art";
import { pixelRatio } from "./stage";

const LONGEST_SIDE = 1800;
const RESIZE_SETTLES_MS = 150;

export class World {
  readonly element = el("div.world");
  private readonly painted = new Map<Time, HTMLCanvasElement>();
  private time: Time = "day";

  constructor() {
    let timer = 0;
    addEventListener("resize", () => {
      clearTimeout(timer);
      timer = setTimeout(() => {
        this.painted.clear();
        this.element.replaceChildren();
        this.show(this.time);
      }, RESIZE_SETTLES_MS);
    });
  }

  show(time: Time): void {
    this.time = time;
    document.body.dataset.time = time;
    if (this.painted.has(time)) return;
    const scale = Math.min(pixelRatio(), LONGEST_SIDE / Math.max(innerWidth, innerHeight));
    const [width, height] = [innerWidth, innerHeight].map((side) => Math.ceil(side * scale) || 1);
    const canvas = paintWorld(width, height, time);
    canvas.className = time;
    this.painted.set(time, canvas);
    this.element.append(canvas);
  }
}
