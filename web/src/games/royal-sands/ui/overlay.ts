/** What is shown over a darkened game: the wheel, and the cards round a bonus or a big win. */
import { Easing } from "@tweenjs/tween.js";
import type { BonusEnd, Celebration, FreeSpins } from "../../../generated/royal-sands";
import { clock, reducedMotion } from "../../../playback/clock";
import { type Child, el } from "../../../ui/dom";
import { coins, plural, times } from "../../../ui/format";
import { BANNERS, COUNT_MS, countUp } from "../../../ui/slot/count-up";
import { gemPicture } from "../art/tiles";
import { cue } from "../sound";
import { setFitted } from "./fitted";
import { showerCoins } from "./shower";

const ARRIVAL_MS = 260;

export const heading = (text: string) => el("h2.gilt", {}, text);

function card(...content: Child[]): HTMLElement {
  return el("div.card", {}, el("div.rays"), gemPicture("S"), ...content);
}

function total(amount: number): HTMLElement {
  const element = el("strong.total");
  setFitted(element, coins(amount));
  return element;
}

export class Overlay {
  readonly stage = el("div.overlay-stage");
  readonly element: HTMLElement;

  /** Not the browser's own dialog, behind which the game's keys would rest. */
  constructor(
    private readonly behind: HTMLElement,
    ...footer: Child[]
  ) {
    this.element = el(
      "div.overlay",
      { role: "dialog", "aria-modal": "true", tabindex: -1, hidden: true },
      this.stage,
      el("footer", {}, el("p", {}, "Tap to continue"), ...footer),
    );
  }

  /** Keeps `content` up until `act` is done. */
  async show(label: string, content: HTMLElement, act: () => Promise<void>): Promise<void> {
    if (clock.skipping) return;
    const { element, stage, behind } = this;
    const focused = document.activeElement;
    stage.replaceChildren(content);
    element.ariaLabel = label;
    element.hidden = false;
    behind.inert = true;
    element.focus();
    const growth = reducedMotion() ? 0 : 0.3;
    void clock.tween(ARRIVAL_MS, (t) => {
      element.style.opacity = `${Math.min(t * 2, 1)}`;
      content.style.scale = `${1 - growth * (1 - Easing.Back.Out(t))}`;
    });
    await act();
    element.hidden = true;
    behind.inert = false;
    stage.replaceChildren();
    if (focused instanceof HTMLElement) focused.focus();
  }

  introduceBonus({ free_spins, multiplier }: FreeSpins): Promise<void> {
    const content = card(
      el("strong.total", {}, `${free_spins}`),
      heading(free_spins === 1 ? "Free Spin" : "Free Spins"),
      el("p", {}, `Clusters pay x${multiplier}, and every wild fills its column.`),
    );
    cue("bonus");
    return this.show("Bonus", content, () => clock.wait(2000));
  }

  bigWin({ level, amount, multiple }: Celebration): Promise<void> {
    const [title, sum] = [BANNERS[level] ?? "", total(amount)];
    const content = card(heading(title), sum, el("p", {}, `${times(multiple)} the bet`));
    return this.show(title, content, () => this.count(sum, amount, level, 1500));
  }

  summarise(bonus: BonusEnd, { level, amount }: Celebration): Promise<void> {
    const row = (name: string, won: number) =>
      el("div", {}, el("dt", {}, name), el("dd", {}, coins(won)));
    const [banner, sum] = [BANNERS[level], total(amount)];
    const content = card(
      banner && el("p.kicker", {}, "Bonus Complete"),
      heading(banner ?? "Bonus Complete"),
      sum,
      bonus.win !== amount && el("p", {}, "with the spin that started it"),
      el(
        "dl.summary",
        {},
        row(plural(bonus.spins, "free spin"), bonus.spins_win),
        bonus.wheels > 0 && row(plural(bonus.wheels, "wheel"), bonus.wheel_win),
      ),
      bonus.capped && el("p", {}, "The cap on free spins was reached."),
    );
    content.classList.add("tall");
    return this.show("Bonus summary", content, () => this.count(sum, amount, level, 3200));
  }

  private async count(sum: Element, amount: number, level: number, holdMs: number): Promise<void> {
    if (BANNERS[level]) cue("bigWin");
    if (level > 1) showerCoins(this.stage, level * 12, COUNT_MS[level] + 900);
    await countUp(sum, amount, COUNT_MS[level], (progress) => cue("count", progress));
    await clock.wait(holdMs);
  }
}
