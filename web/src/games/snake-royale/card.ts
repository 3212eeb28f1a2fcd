/** The card over the board: before a run, during a pause, and at game over. */
import { clock } from "../../playback/clock";
import type { Command } from "../../runtime/session";
import { button, type Child, el, setText } from "../../ui/dom";
import { titleCase } from "../../ui/format";
import { neon } from "./lettering";
import type { Difficulty, GameEvent, Result, State } from "./types";

const DIFFICULTIES: Difficulty[] = ["easy", "normal", "hard", "insane"];
const INTRODUCTION =
  "You are the red glowing snake. Eat pellets, grab power ups, dodge enemy snakes, and stay inside the shrinking arena.";
const ACTIONS = { ready: "Start", paused: "Resume", over: "Restart" };
/** The crash is seen before the card covers it, and a key pressed too late starts nothing. */
const CRASH_MS = 750;

function figure(label: string, value: number): HTMLElement {
  return el("div", {}, el("dt", {}, label), " ", el("dd", {}, neon(`${value}`)));
}

function report(result: Result): Child[] {
  const best = figure(result.new_best ? "New best!" : "Best", result.best);
  best.classList.toggle("beaten", result.new_best);
  return [
    el("p.reason", {}, result.reason),
    el("dl.figures", {}, figure("Score", result.score), best, figure("Bots alive", result.bots)),
    el("p", {}, "Pick a difficulty and press Restart."),
  ];
}

export class Card {
  readonly element = el("section.card", { role: "dialog", "aria-labelledby": "card-title" });
  /** Resolves once the card is no longer waiting for a crash to play out. */
  settled = Promise.resolve();
  private state: State | null = null;
  private drawn = "";
  private crashing = false;
  private readonly action = button("button.go", {}, () => this.confirm());
  private readonly pills = DIFFICULTIES.map((difficulty) =>
    button(`button.level.${difficulty}`, {}, () => this.choose(difficulty), titleCase(difficulty)),
  );

  constructor(
    private readonly title: string,
    private readonly send: (command: Command) => void,
  ) {}

  /** Starts or resumes, but only while the card is showing. */
  confirm(): void {
    if (!this.element.hidden)
      this.send({ type: this.state?.phase === "paused" ? "resume" : "start" });
  }

  show(state: State, events: GameEvent[]): void {
    this.state = state;
    if (events.some(({ type }) => type === "game_over")) this.settled = this.waitForCrash();
    this.render();
  }

  private async waitForCrash(): Promise<void> {
    this.crashing = true;
    // Not `clock.wait`, which never ends once a test has stopped the clock to step the ticks.
    await new Promise((done) => setTimeout(done, clock.speed && CRASH_MS / clock.speed));
    this.crashing = false;
    this.render();
  }

  private choose(difficulty: Difficulty): void {
    this.send({ type: "choose", difficulty });
    this.action.focus();
  }

  private render(): void {
    if (!this.state) return;
    const { phase, result, difficulty } = this.state;
    if (phase === "playing" || this.crashing) {
      this.element.hidden = true;
      this.drawn = "";
      return;
    }
    for (const [index, pill] of this.pills.entries()) {
      pill.setAttribute("aria-pressed", `${DIFFICULTIES[index] === difficulty}`);
    }
    const subject = JSON.stringify([phase, result]);
    if (subject === this.drawn) return;
    this.drawn = subject;

    const heading = { ready: this.title, paused: "Paused", over: "Game over" }[phase];
    const story = {
      ready: [el("p", {}, INTRODUCTION)],
      paused: [el("p", {}, "The storm will wait for you.")],
      over: result ? report(result) : [],
    }[phase];
    setText(this.action, ACTIONS[phase]);
    const buttons =
      phase === "paused"
        ? [this.action, button("button.level", {}, () => this.send({ type: "quit" }), "End run")]
        : [
            el("div.levels", { role: "group", "aria-label": "Difficulty" }, ...this.pills),
            this.action,
          ];
    this.element.replaceChildren(
      el("h2", { id: "card-title" }, neon(heading)),
      el("div.story", {}, ...story),
      ...buttons,
    );
    this.element.hidden = false;
    this.action.focus({ preventScroll: true });
  }
}
