/** The small dialogs: bet, Auto Spin and settings; and Candy's parts of the shared ones. */
import type { Guide, Protocol } from "../../../generated/candy-kingdom-rush";
import type { AutoplayChoices, BetChoice } from "../../../generated/slot";
import { boot } from "../../../runtime/boot";
import { closeDialogs, openDialog, section } from "../../../ui/dialog";
import { button, el, setEnabled } from "../../../ui/dom";
import { choice, toggle } from "../../../ui/fields";
import { shortCoins, titleCase } from "../../../ui/format";
import { icon } from "../../../ui/icons";
import { openLicences } from "../../../ui/licences";
import { openHistory } from "../../../ui/slot/history";
import { openSimulation } from "../../../ui/slot/simulation";
import { type Slot, toggleTurbo, turbo } from "../../../ui/slot/slot";
import { soundFields } from "../../../ui/sound-controls";
import type { CandySound } from "../sound";
import { openPaytable } from "./paytable";
import { symbolPicture } from "./pictures";

const DEMOS = {
  long_cascade: "Long cascade",
  wild_win: "Wild win",
  free_spins: "Free spins",
  bake_off: "Bake-Off",
  max_win: "Maximum win",
};

export class Dialogs {
  constructor(
    private readonly slot: Slot<Protocol>,
    private readonly sound: CandySound,
  ) {}

  private ask<Answer>(query: string): Answer {
    return this.slot.session.rules.call(query);
  }

  paytable(): void {
    openPaytable(this.ask("guide"), this.slot.session.config);
  }

  history(): void {
    openHistory(this.slot, { free_spins: "Free spins", bake_off: "Bake-Off" });
  }

  simulation(): void {
    const candies = this.ask<Guide>("guide").pays.map(({ name, symbol }) => [name, symbol]);
    const codes = { ...Object.fromEntries(candies), wild: "W", scatter: "S", bonus: "X" };
    openSimulation(this.slot, {
      demos: DEMOS,
      symbolPicture: (name) => symbolPicture(codes[name]),
    });
  }

  bet(): void {
    const buttons = this.ask<BetChoice[]>("bet_choices").map(({ amount, allowed }) => {
      const current = amount === this.slot.state.bet;
      const place = () => {
        closeDialogs();
        this.slot.press({ type: "bet", amount });
      };
      const kind = current ? "button.action.primary" : "button.action";
      const option = button(kind, { "aria-pressed": `${current}` }, place, shortCoins(amount));
      setEnabled(option, allowed);
      return option;
    });
    openDialog("Choose a bet", el("div.actions.bets", {}, ...buttons));
  }

  autoplay(): void {
    const { spins, loss_limits } = this.ask<AutoplayChoices>("autoplay_choices");
    const command = { type: "autoplay", spins: spins[0], loss_limit: null, stop_on_feature: false };
    const set = (field: keyof typeof command) => (value: unknown) =>
      Object.assign(command, { [field]: value });
    const limits = loss_limits.map((value) => ({ value, label: shortCoins(value) }));
    const start = () => {
      closeDialogs();
      void this.slot.send(command);
    };
    openDialog(
      "Auto Spin",
      choice(
        "Spins",
        spins.map((value) => ({ value, label: `${value}` })),
        command.spins,
        set("spins"),
      ),
      choice("Loss limit", [{ value: null, label: "None" }, ...limits], null, set("loss_limit")),
      toggle("Stop at a feature", false, set("stop_on_feature")),
      el("div.actions", {}, button("button.action.primary", {}, start, icon("auto"), "Start")),
    );
  }

  settings(): void {
    const configs = boot.configs.map(({ name }) => ({ value: name, label: titleCase(name) }));
    const { slot } = this;
    openDialog(
      "Settings",
      section("Sound and music", ...soundFields(() => this.sound.play("pop"))),
      section(
        "Play",
        toggle("Turbo", turbo.value, toggleTurbo),
        configs.length > 1 &&
          choice("Volatility", configs, slot.session.config.name, (name) =>
            slot.switchConfig(name),
          ),
        configs.length > 1 &&
          el(
            "p.note",
            {},
            "Higher volatility moves the pay into rarer, bigger wins. Each has its own balance and history.",
          ),
      ),
      el(
        "div.actions",
        {},
        button("button.action", {}, () => this.simulation(), icon("chart"), "Simulation"),
        button("button.action", {}, openLicences, "Licences"),
      ),
    );
  }
}
