/** The bottom panel: the status, the bet and the buttons. */
import type { SandsState } from "../../../generated/royal-sands";
import { button, el, setEnabled, setText } from "../../../ui/dom";
import { shortCoins } from "../../../ui/format";
import { icon } from "../../../ui/icons";
import { toggleTurbo, turbo } from "../../../ui/slot/slot";
import type { SandsSlot } from "../slot";
import { Status } from "./status";

export interface Actions {
  toggleAutoplay(): void;
  skipToSummary(): void;
}

export function skipButton(onPress: () => void): HTMLButtonElement {
  return button("button.skip", {}, onPress, el("span", {}, icon("skip"), "Skip to summary"));
}

export class Controls {
  readonly status = new Status();
  readonly element: HTMLElement;
  private readonly bet = el("p.bet-pill");
  private readonly price = el("b");
  private readonly watchLabel = el("p");
  private readonly betting: HTMLElement;
  private readonly watching: HTMLElement;
  private readonly buttons;

  constructor(
    private readonly slot: SandsSlot,
    actions: Actions,
  ) {
    const step = (label: string, by: 1 | -1) =>
      button(
        "button.round",
        { "aria-label": label },
        () => slot.stepBet(by),
        icon(by > 0 ? "plus" : "minus"),
      );
    this.buttons = {
      lower: step("Lower bet", -1),
      raise: step("Raise bet", 1),
      turbo: button("button.round.turbo", { "aria-label": "Turbo" }, toggleTurbo, icon("turbo")),
      buy: button("button.jewel.buy", {}, () => slot.buyBonus(), "Buy Bonus ", this.price),
      auto: button("button.jewel.auto", {}, actions.toggleAutoplay),
      spin: button("button.jewel.spin", {}, () => slot.spin()),
      skip: skipButton(actions.skipToSummary),
    };
    const { lower, raise, buy, auto, spin, skip } = this.buttons;
    turbo.watch((on) => this.buttons.turbo.setAttribute("aria-pressed", `${on}`));
    const stake = el("div.stake", {}, lower, this.bet, raise);
    this.betting = el("div.betting", {}, stake, this.buttons.turbo, buy, auto);
    const back = button("button.jewel.auto", {}, () => slot.watch(null), "Back to my game");
    this.watching = el("div.watching", {}, this.watchLabel, back);
    this.element = el(
      "section.controls.glass",
      { "aria-label": "Controls" },
      el("div.status", {}, this.status.element, skip),
      this.betting,
      this.watching,
      spin,
    );
  }

  show(state: SandsState): void {
    const { busy, watching, watchLabel } = this.slot;
    const { lower, raise, buy, auto, spin, skip } = this.buttons;
    const { controls, autoplay } = state;
    setText(this.bet, `Bet ${shortCoins(state.bet)}`);
    setText(this.price, shortCoins(state.buy_price));
    setText(auto, autoplay ? `Stop (${state.autoplay_left})` : `Auto x${state.autoplay_spins}`);
    setText(spin, busy ? "SKIP" : "SPIN");
    setText(this.watchLabel, watchLabel);
    setEnabled(lower, controls.bet_down && !busy);
    setEnabled(raise, controls.bet_up && !busy);
    setEnabled(buy, controls.buy_bonus && !busy);
    setEnabled(auto, controls.autoplay || autoplay);
    setEnabled(spin, busy || (!watching && (controls.spin || state.wheel_pending)));
    auto.classList.toggle("running", autoplay);
    spin.classList.toggle("busy", busy);
    skip.hidden = !state.in_bonus;
    this.betting.hidden = watching;
    this.watching.hidden = !watching;
  }
}
