/** What a player does in either slot: spin, skip, bet, autoplay, and watch replays and demos. */
import type { AutoplayStopped, Protocol as Shared } from "../../generated/slot";
import { clock } from "../../playback/clock";
import { Director, type Handlers, type Screen } from "../../playback/director";
import type { Hooks } from "../../runtime/hooks";
import { type Remote, RulesError } from "../../runtime/python";
import { linkedRound, type Protocol, type Session, shortSeed } from "../../runtime/session";
import { Preference } from "../../runtime/storage";
import { closeDialogs, isDialogOpen } from "../dialog";
import { coins, plural } from "../format";
import { announce, toast } from "../messages";

export interface SlotProtocol extends Protocol {
  state: Shared["state"];
}

export const turbo = new Preference<boolean>("turbo", false);
turbo.watch((on) => {
  clock.turbo = on;
});

export function toggleTurbo(): void {
  turbo.value = !turbo.value;
}

/** Presses closer than this are one press: a click, Space and Enter together make one spin. */
const SAME_PRESS_MS = 250;

const AUTOPLAY_STOPS: Record<AutoplayStopped["reason"], string> = {
  finished: "Auto spins finished.",
  loss_limit: "Auto spins stopped at your loss limit.",
  feature: "Auto spins stopped for the feature.",
  balance: "Auto spins stopped: the balance can't cover the bet.",
  player: "Auto spins stopped.",
};

type WalletEvent = Exclude<Shared["event"], { type: "round_start" | "round_end" }>;

/** Handlers for the events that only need saying. `say` shows a message; `cue` sounds one. */
export function walletHandlers(
  cue: (name: "bet" | "refill" | "refused", n?: number) => void,
  say: (text: string) => void = toast,
): Handlers<WalletEvent> {
  return {
    bet({ bet, index, lowered_to_fit }) {
      cue("bet", index);
      if (lowered_to_fit) say(`Bet lowered to ${coins(bet)} to fit your balance.`);
      else announce(`Bet ${coins(bet)}`);
    },
    async refill({ balance }) {
      cue("refill");
      say(`Out of coins! Your balance is refilled to ${coins(balance)}.`);
      await clock.wait(600);
    },
    autoplay_started: ({ spins }) => announce(`Playing ${plural(spins, "auto spin")}`),
    autoplay_stopped: ({ reason }) => say(AUTOPLAY_STOPS[reason]),
    refused({ reason }) {
      cue("refused");
      say(reason);
    },
  };
}

export class Slot<P extends SlotProtocol> extends Director<P> {
  /** Names the replay or demo that is showing. */
  watchLabel = "";
  /** Set while a menu covers the game. */
  covered = false;
  /** Called when something is about to be shown that a menu mustn't cover. */
  onUncover = (): void => {};
  private lastPress = Number.NEGATIVE_INFINITY;
  private hurried = false;
  private presenting = false;

  constructor(session: Session<P>, screen: Screen<P>) {
    super(session, screen);
    this.isHeld = () => this.covered || isDialogOpen();
    document.addEventListener("close", () => void this.carryOn(), true);
    this.leaveAutoplayStopped();
  }

  /** The main button: it spins, or hurries along whatever is showing. */
  spin(): void {
    const now = performance.now();
    if (now - this.lastPress < SAME_PRESS_MS) return;
    this.lastPress = now;
    if (this.presenting) {
      clock.settle();
    } else if (this.busy) {
      this.hurried = true;
      clock.skip();
    } else if (!this.watching) {
      this.press({ type: "spin" });
    }
  }

  /** For a moment that a skip shouldn't swallow. Within it, each press ends one wait. */
  async present(show: () => Promise<void>): Promise<void> {
    if (this.hurried) clock.skipping = false;
    this.presenting = true;
    await show();
    this.presenting = false;
  }

  /** For a small win's count: a press ends it and another dismisses it, but a skip swallows it. */
  count(show: () => Promise<void>): Promise<void> {
    return clock.skipping ? show() : this.present(show);
  }

  stepBet(step: 1 | -1): void {
    if (this.state.controls[step > 0 ? "bet_up" : "bet_down"]) this.press({ type: "bet", step });
  }

  stopAutoplay(): void {
    this.interject({ type: "stop_autoplay" });
  }

  replay(round: number): void {
    this.watchCopy(`Replay of round ${round}`, this.session.rules.create("copy", "replay", round));
  }

  demo(name: string, label: string): void {
    this.watchCopy(`Demo: ${label}`, this.session.rules.create("copy", "demo", name, shortSeed()));
  }

  switchConfig(name: string): void {
    this.session.switchConfig(name);
    this.leaveAutoplayStopped();
    this.watch(null);
  }

  override refresh(): void {
    this.hurried = false;
    super.refresh();
  }

  /** Call once the screen is built. */
  start(): Hooks {
    if (linkedRound !== null) this.watchLink(linkedRound);
    return this.hooks();
  }

  override hooks(): Hooks {
    const hooks = super.hooks();
    const sendCommand: Hooks["sendCommand"] = (command) => {
      this.onUncover();
      if (this.watching) this.watch(null);
      return hooks.sendCommand(command);
    };
    return {
      ...hooks,
      sendCommand,
      runSpin: (options) => sendCommand({ type: "spin", ...options }),
      setGameState: (patch) => {
        hooks.setGameState(patch);
        this.onUncover();
        // A patched feature waits to be looked at; an empty balance would otherwise be a dead end.
        if (!this.state.in_round) void this.carryOn();
      },
    };
  }

  private watchLink(code: string): void {
    const { rules, config } = this.session;
    try {
      const copy = rules.create("copy", "linked_round", code, config.fingerprint);
      this.watchCopy("Replay of a simulated round", copy);
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
      toast(error.message, "long");
    }
  }

  private watchCopy(label: string, copy: Remote): void {
    this.watchLabel = label;
    closeDialogs();
    this.onUncover();
    this.watch(copy);
  }

  /** Nobody expects a game that they have just opened to be spending their coins. */
  private leaveAutoplayStopped(): void {
    if (this.session.state.autoplay) this.session.send({ type: "stop_autoplay" });
    this.state = this.session.state;
  }
}
