/** How each event from the rules looks and sounds. */
import type {
  BonusEnd,
  Celebration,
  FreeSpins,
  Protocol,
  Retrigger,
} from "../../generated/royal-sands";
import { clock } from "../../playback/clock";
import type { Handlers, HandlersOf } from "../../playback/director";
import { coins, plural, shortCoins } from "../../ui/format";
import { BANNERS, COUNT_MS } from "../../ui/slot/count-up";
import { walletHandlers } from "../../ui/slot/slot";
import type { Cells } from "./board/tile";
import type { SandsScreen } from "./screen";
import { cue } from "./sound";
import { showerCoins } from "./ui/shower";
import { Wheel } from "./ui/wheel";
import { prizeValue, readyMessage, SYMBOL_NAMES, spinMessage } from "./wording";

const FIRST_SHAKING_STEP = 4;
/** The loudest celebration that fits on the board. Banners are kept for a round's total. */
const BOARD_LEVEL = 2;

export function handlers(screen: SandsScreen): Handlers<Protocol["event"]> {
  return {
    ...purseHandlers(screen),
    ...roundHandlers(screen),
    ...dealHandlers(screen),
    ...cascadeHandlers(screen),
    ...featureHandlers(screen),
  };
}

function purseHandlers(screen: SandsScreen): ReturnType<typeof walletHandlers> {
  const { status } = screen;
  const wallet = walletHandlers(cue, (text) => {
    status.add(text);
    status.readAloud();
  });
  return {
    ...wallet,
    bet(event) {
      const meter = "Each bet keeps its own Overdrive charge and Wild Storms.";
      if (!event.lowered_to_fit) status.show(`Bet ${shortCoins(event.bet)}`, meter);
      return wallet.bet(event);
    },
    refill(event) {
      screen.show({ balance: event.balance });
      return wallet.refill(event);
    },
    autoplay_started(event) {
      screen.show({ autoplay: true, autoplay_left: event.spins });
      return wallet.autoplay_started(event);
    },
    autoplay_stopped(event) {
      screen.show({ autoplay: false });
      if (!screen.slot.busy) screen.show(screen.slot.state);
      return wallet.autoplay_stopped(event);
    },
    refused(event) {
      status.show("");
      return wallet.refused(event);
    },
  };
}

async function celebrateOnBoard({ labels, slot }: SandsScreen, win: Celebration): Promise<void> {
  const level = Math.min(win.level, BOARD_LEVEL);
  if (level === BOARD_LEVEL) showerCoins(labels.element, 22, COUNT_MS[level] + 700);
  if (level)
    await slot.count(() => labels.total(win.amount, COUNT_MS[level], (t) => cue("count", t)));
}

function roundHandlers(
  screen: SandsScreen,
): HandlersOf<Protocol, "round_start" | "bonus_end" | "round_end"> {
  const { slot, status, overlay } = screen;
  let bonus: BonusEnd | null = null;
  return {
    round_start({ cost, balance, autoplay_left }) {
      screen.show({ balance, autoplay_left, ...(cost > 0 && { round_win: 0 }) });
    },
    bonus_end(event) {
      bonus = event;
      slot.arrive();
      screen.show({ in_bonus: false });
      const { win, spins } = event;
      status.say("Bonus complete", `Won ${coins(win)} in ${plural(spins, "free spin")}.`);
    },
    async round_end({ balance, celebration }) {
      const summary = bonus;
      bonus = null;
      if (summary) await slot.present(() => overlay.summarise(summary, celebration));
      else if (BANNERS[celebration.level]) await slot.present(() => overlay.bigWin(celebration));
      else await celebrateOnBoard(screen, celebration);
      screen.show({ balance });
      status.readAloud(slot.watching ? "" : `Balance ${coins(balance)}.`);
    },
  };
}

function dealHandlers(
  screen: SandsScreen,
): HandlersOf<Protocol, "deal" | "overdrive" | "wild_storm"> {
  const { board, labels, status } = screen;
  return {
    deal({ board: rows, kind, multiplier, free_spins, free_spins_played }) {
      cue("spin");
      screen.show({ mode: kind, free_spins });
      const pays = multiplier > 1 ? `Wins pay x${multiplier}.` : "";
      status.show(kind === "free" ? `Free spin ${free_spins_played}` : "Spinning…", pays);
      return board.deal(rows);
    },
    overdrive({ cells, symbol, charge }) {
      cue("shockwave");
      screen.show({ charge, overdrive_ready: false });
      const turned = `${plural(cells.length, "cell")} turned ${SYMBOL_NAMES[symbol]}.`;
      status.say(
        "Overdrive Shockwave",
        `${turned} Wins pay x${screen.guide.overdrive_multiplier}.`,
      );
      labels.headline("Overdrive", "cyan");
      board.shake(7);
      return board.shock(cells, symbol);
    },
    async wild_storm({ cells, wild_storms }) {
      screen.show({ wild_storms });
      status.say("Wild Storm", `${plural(cells.length, "cell")} turned wild.`);
      labels.headline("Wild Storm", "pink", cells);
      for (const cell of cells) {
        cue("lightning");
        await board.strike(cell);
      }
    },
  };
}

function cascadeHandlers(
  screen: SandsScreen,
): HandlersOf<Protocol, "wilds" | "win" | "cascade" | "spin_end" | "charge"> {
  const { board, labels, status } = screen;
  let step = 0;
  return {
    wilds(event) {
      const adopted = [...new Set(event.wilds.map(({ symbol }) => SYMBOL_NAMES[symbol]))];
      if (event.columns.length) {
        cue("expand");
        status.show("Wilds expand", `They fill ${plural(event.columns.length, "column")}.`);
      } else if (event.step === 1) {
        status.show("Wild", `It counts as ${adopted.join(" and ")}.`);
      }
      return board.expand(event);
    },
    win(event) {
      const { groups, amount, multiplier, round_win } = event;
      step = event.step;
      cue("win", step);
      screen.show({ round_win });
      const headline = step > 1 ? `Cascade x${step}` : "Win found";
      const inAll = multiplier > step ? `, at x${multiplier} in all` : "";
      status.show(headline, `${plural(groups.length, "cluster")} paid ${coins(amount)}${inAll}.`);
      const winners = groups.flatMap(({ cells }) => cells);
      if (step > 1) labels.headline(headline, "gold", winners);
      if (step >= FIRST_SHAKING_STEP) board.shake(Math.min(step, 8));
      labels.amounts(event);
      return board.pulse(winners, "win", 620);
    },
    async cascade({ removed, board: rows }) {
      cue("shatter", step);
      await board.pop(removed);
      await board.collapse(removed, rows);
    },
    async spin_end(event) {
      status.say(...spinMessage(event));
      if (event.cascade_limit) await clock.wait(700);
      if (event.kind === "free") await celebrateOnBoard(screen, event.celebration);
      screen.show({ balance: event.balance });
    },
    async charge({ change, charge, ready }) {
      screen.show({ charge, overdrive_ready: ready });
      if (change > 0) cue(ready ? "ready" : "charge", charge / screen.shown.full_charge);
      if (!ready) {
        if (change) status.add(`Overdrive charge ${change > 0 ? "+" : "−"}${Math.abs(change)}.`);
        return;
      }
      const [headline, detail] = readyMessage(screen.guide);
      status.add(`${headline}! ${detail}`);
      labels.headline(headline, "cyan");
      await clock.wait(500);
    },
  };
}

function awardDetail({ source, cells, spins, withheld }: FreeSpins | Retrigger): string {
  const cause = { suns: plural(cells.length, "sun"), buy: "Buy Bonus", wheel: "The wheel" }[source];
  const given = spins ? `${cause} gave ${plural(spins, "free spin")}. ` : "";
  return (given + (withheld ? `Cap reached: ${withheld} not added.` : "")).trim();
}

function featureHandlers(
  screen: SandsScreen,
): HandlersOf<Protocol, "free_spins" | "retrigger" | "wheel_awarded" | "wheel"> {
  const { slot, board, labels, status, overlay } = screen;

  async function shine(suns: Cells, ms: number): Promise<void> {
    if (!suns.length) return;
    cue("suns");
    await board.pulse(suns, "sun", ms);
  }

  return {
    free_spins: (event) =>
      slot.present(async () => {
        status.say("Bonus", awardDetail(event));
        await shine(event.cells, 1400);
        screen.show({ mode: "free", in_bonus: true, free_spins: event.free_spins });
        await overlay.introduceBonus(event);
      }),
    async retrigger(event) {
      status.say(event.spins ? "Retrigger" : "No more spins", awardDetail(event));
      screen.show({ free_spins: event.free_spins });
      if (event.spins) labels.headline(`+${plural(event.spins, "Free Spin")}`, "gold", event.cells);
      await (event.cells.length ? shine(event.cells, 900) : clock.wait(600));
    },
    async wheel_awarded({ cells }) {
      screen.show({ wheel_pending: true });
      status.add("Wheel next.");
      if (cells.length) await board.pulse(cells, "sun", 500);
    },
    wheel: (event) =>
      slot.present(async () => {
        const { prize, balance, round_win, wild_storms } = event;
        const gives = prizeValue(prize, screen.guide);
        const settle = () => {
          screen.show({
            wheel_pending: false,
            wheel_prize: prize,
            balance,
            round_win,
            wild_storms,
          });
          status.say("Jackpot Wheel", `${prize.name}: ${gives}.`);
        };
        if (clock.skipping) return settle();
        const wheel = new Wheel(event);
        await overlay.show("Jackpot Wheel", wheel.element, async () => {
          await wheel.spin(gives);
          settle();
          if (prize.amount) showerCoins(overlay.stage, 26, 1700);
          await clock.wait(1700);
        });
      }),
  };
}
