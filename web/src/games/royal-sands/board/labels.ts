/** Words and amounts that appear over the board for a moment. */
import { Easing } from "@tweenjs/tween.js";
import type { Win } from "../../../generated/royal-sands";
import { clock, reducedMotion } from "../../../playback/clock";
import { el, setText } from "../../../ui/dom";
import { coins } from "../../../ui/format";
import { countUp } from "../../../ui/slot/count-up";
import { type Cells, SIDE } from "./tile";

const MOST_AMOUNTS = 6;
const MULTIPLIER_SHARE = 0.3;

/** The member nearest the middle, since the middle of a bent group may lie outside it. */
function heart(cells: Cells): number[] {
  const mean = (axis: number) => cells.reduce((sum, cell) => sum + cell[axis], 0) / cells.length;
  const [row, column] = [mean(0), mean(1)];
  const away = (cell: number[]) => Math.hypot(cell[0] - row, cell[1] - column);
  return cells.reduce((best, cell) => (away(cell) < away(best) ? cell : best));
}

export class Labels {
  readonly element = el("div.labels", { "aria-hidden": "true" });

  /** Lands large in place of the last one, on whichever edge hides fewer of `cells`. */
  headline(text: string, tone: "gold" | "cyan" | "pink" = "gold", cells: Cells = []): void {
    const within = (edge: number) => cells.filter(([row]) => Math.abs(row - edge) < 2).length;
    const style = `top: ${within(0) > within(SIDE - 1) ? 93 : 7}%`;
    this.element.querySelector(".headline")?.remove();
    void this.show(el(`div.headline.${tone}`, { style }, el("span.gilt", {}, text)), 1150, 1.9);
  }

  /** Each cluster's multiplier, which turns into what it paid. */
  amounts({ groups, multiplier }: Win): void {
    const taken: number[][] = [];
    for (const { cells, amount } of groups.toSorted((a, b) => b.amount - a.amount)) {
      const at = heart(cells);
      const crowded = taken.some(([y, x]) => Math.abs(y - at[0]) < 1 && Math.abs(x - at[1]) < 2.5);
      if (crowded || taken.push(at) > MOST_AMOUNTS) continue;
      const [top, left] = at.map((index) => ((index + 0.5) / SIDE) * 100);
      // Anchored by the same share of its own width, a long amount stays on the board.
      const style = `top: ${top}%; left: ${left}%; translate: ${-left}% -50%`;
      const label = el("div.amount", { style });
      const text = (t: number) =>
        multiplier > 1 && t < MULTIPLIER_SHARE ? `x${multiplier}` : `+${coins(amount)}`;
      void this.show(label, 1050, 0.4, (t) => setText(label, text(t)));
    }
  }

  /** Counts a win up in the middle of the board. */
  async total(amount: number, ms: number, tick: (progress: number) => void): Promise<void> {
    const sum = el("strong");
    this.element.replaceChildren();
    const plaque = el("div.plaque", {}, el("span", {}, "Win"), sum);
    await Promise.all([this.show(plaque, ms + 650, 0.5), countUp(sum, amount, ms, tick)]);
  }

  private async show(
    label: HTMLElement,
    ms: number,
    startScale: number,
    update?: (progress: number) => void,
  ): Promise<void> {
    if (clock.skipping) return;
    this.element.append(label);
    const growth = reducedMotion() ? 0 : startScale - 1;
    await clock.tween(ms, (t) => {
      update?.(t);
      label.style.scale = `${1 + growth * (1 - Easing.Back.Out(Math.min(t * 5, 1)))}`;
      label.style.opacity = `${Math.min(1, t * 10, (1 - t) * 7)}`;
    });
    label.remove();
  }
}
