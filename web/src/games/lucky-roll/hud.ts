/** The cards, the message and the buttons, over the scene. */
import type { Controls, LuckyState, PageSettings, Result } from "../../generated/lucky-roll";
import { tools } from "../../scene/tools";
import { button, el, setEnabled, setText } from "../../ui/dom";
import { plural, whole } from "../../ui/format";

export type Actions = Record<keyof Controls, () => void>;

const HINT = "Play-money only. Left/right changes bet, Space rolls, R resets.";

export class Hud {
  readonly root: HTMLElement;
  /** The room left for the dice and chips. */
  readonly stage = el("div.stage");
  private readonly values = {
    round: el("dd", { id: "round" }),
    bank: el("dd", { id: "bank" }),
    bet: el("dd", { id: "bet" }),
    dice: el("dd", { id: "dice" }),
  };
  private readonly message = el("p", { id: "message" });
  private readonly notice = el("p", { id: "notice" });
  private readonly panel = el("div.message.glass", {}, this.message, this.notice);
  private readonly buttons: Record<keyof Controls, HTMLButtonElement>;

  constructor({ title, bet }: PageSettings, actions: Actions) {
    this.buttons = {
      bet_down: button("button.key.down", {}, actions.bet_down, `-${whole(bet.step)}`),
      roll: button("button.key.roll", {}, actions.roll),
      bet_up: button("button.key.up", {}, actions.bet_up, `+${whole(bet.step)}`),
      new_session: button("button.key.fresh", {}, actions.new_session, "New Session"),
    };
    const card = (name: string, value: HTMLElement) =>
      el(`div.card.glass.for-${value.id}`, {}, el("dt", {}, name), value);
    const { round, bank, bet: stake, dice } = this.values;
    const cards = [
      card("ROUND", round),
      card("BANK", bank),
      card("BET", stake),
      card("YOU / HOUSE", dice),
    ];
    this.root = el(
      "main.hud",
      {},
      el("h1.visually-hidden", {}, title),
      el("dl.cards", {}, ...cards),
      this.panel,
      this.stage,
      el("div.controls", {}, ...Object.values(this.buttons)),
      tools(),
      el("p.hint", {}, HINT),
    );
  }

  show(state: LuckyState): void {
    setText(this.values.round, whole(state.round));
    showChips(this.values.bank, state.bank);
    showChips(this.values.bet, state.bet);
    setText(this.values.dice, state.player === null ? "-" : `${state.player} / ${state.house}`);
    setText(this.buttons.roll, state.busted ? "Busted" : "Roll Dice");
    this.root.classList.toggle("busted", state.busted);
    this.say(state.message, state.notice);
    this.enable(state.controls);
  }

  say(message: string, notice: string | null = null): void {
    if (message !== this.message.textContent) delete this.panel.dataset.outcome;
    setText(this.message, message);
    setText(this.notice, notice ?? "");
  }

  enable(controls: Controls): void {
    for (const [name, element] of Object.entries(this.buttons)) {
      setEnabled(element, controls[name as keyof Controls]);
    }
  }

  /** Marks the message with its outcome, and floats the amount over the table. */
  celebrate({ outcome, amount }: Result): void {
    this.panel.dataset.outcome = outcome;
    const text = { win: `+${whole(amount)}`, loss: `−${whole(amount)}`, tie: "Push" }[outcome];
    const attributes = { "aria-hidden": "true", "data-outcome": outcome };
    this.stage.replaceChildren(el("p.amount", attributes, text));
  }

  clearAmount(): void {
    this.stage.replaceChildren();
  }
}

function showChips(value: HTMLElement, chips: number): void {
  const [number, unit] = plural(chips, "chip").split(" ");
  value.replaceChildren(`${number} `, el("small", {}, unit));
}
