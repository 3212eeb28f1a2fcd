/** The glass panels round the board. */
import { el, setText } from "../../ui/dom";
import { titleCase } from "../../ui/format";
import { neon } from "./lettering";
import { Sprites } from "./stage/sprites";
import type { PowerKind, State } from "./types";

export class Hud {
  private readonly score = el("p.score");
  private readonly record = el("p.record");
  private readonly field = el("p.field-report");
  private readonly shield = el("span.effect.shield");
  private readonly slow = el("span.effect.slow", {}, "ENEMIES SLOWED");
  private readonly storm = el("div.storm-meter");
  private shownScore: number | null = null;
  readonly panel = el("div.panel.hud", {}, this.score, this.record, this.field, this.storm);
  readonly effects = el("div.effects", {}, this.shield, this.slow);

  show(state: State): void {
    if (state.score !== this.shownScore) {
      this.shownScore = state.score;
      this.score.replaceChildren(neon(`SCORE ${state.score}`));
    }
    setText(this.record, `Best ${state.best} · Length ${state.length}`);
    setText(
      this.field,
      `Bots ${state.bots.length} · Storm ${state.storm_percent}% · ${titleCase(state.difficulty)}`,
    );
    setText(this.shield, `SHIELD x${state.shields}`);
    this.storm.style.setProperty("--taken", `${state.storm_percent}%`);
    this.shield.hidden = state.shields === 0;
    this.slow.hidden = state.slow === 0;
    this.effects.hidden = state.phase === "over";
  }
}

export function helpPanel(): HTMLElement {
  return el(
    "div.panel.help",
    {},
    el("p.help-title", {}, "Battle Royale Snake"),
    el("p", {}, "Arrow keys / WASD / joystick"),
    el("p", {}, "Grab power ups, avoid storm and enemies"),
  );
}

const LEGEND_ICON_PX = 30;

export function legendPanel(): HTMLElement {
  const sprites = new Sprites(LEGEND_ICON_PX);
  const entry = (kind: PowerKind, name: string) =>
    el(`b.${kind}`, {}, sprites.powerUp(kind).image, name);
  return el(
    "p.panel.legend",
    {},
    "Power ups: ",
    entry("shield", "Blue shield"),
    " · ",
    entry("slow", "Purple slow"),
    " · ",
    entry("bonus", "Yellow bonus"),
  );
}
