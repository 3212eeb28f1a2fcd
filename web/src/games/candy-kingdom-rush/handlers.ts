/** How each event from the rules looks and sounds. */
import type { Protocol, Win } from "../../generated/candy-kingdom-rush";
import { clock } from "../../playback/clock";
import type { Handlers, HandlersOf } from "../../playback/director";
import { el } from "../../ui/dom";
import { coins, plural } from "../../ui/format";
import { announce } from "../../ui/messages";
import { BANNERS } from "../../ui/slot/count-up";
import { walletHandlers } from "../../ui/slot/slot";
import type { CandyScreen } from "./screen";
import { type Cells, centreOf, type DropCues } from "./stage/board";
import type { Cake } from "./ui/cake";
import { bump, float, middleOf } from "./ui/floaters";

const FIRST_SHAKING_COMBO = 4;

export function handlers(screen: CandyScreen): Handlers<Protocol["event"]> {
  return {
    ...walletHandlers((cue, n) => screen.sound.play(cue, n)),
    ...roundHandlers(screen),
    ...boardHandlers(screen),
    ...freeSpinHandlers(screen),
    ...bakeOffHandlers(screen),
  };
}

function roundHandlers(
  screen: CandyScreen,
): HandlersOf<Protocol, "round_start" | "max_win" | "round_end"> {
  const { hud, overlay } = screen;
  return {
    round_start({ balance }) {
      screen.showBalance(balance);
      hud.totalWin.set(0);
    },
    max_win: ({ win }) => announce(`Maximum win of ${coins(win)}. The round ends here.`),
    async round_end({ win, balance, celebration }) {
      const show = () => overlay.celebrate(celebration);
      await (BANNERS[celebration.level] ? screen.slot.present(show) : screen.slot.count(show));
      screen.showBalance(balance);
      if (win) bump(hud.balance.element, 1.15);
      const result = win ? `You won ${coins(win)}.` : "No win.";
      announce(screen.slot.watching ? result : `${result} Balance ${coins(balance)}.`);
    },
  };
}

function boardHandlers(
  screen: CandyScreen,
): HandlersOf<Protocol, "deal" | "win" | "cascade" | "spin_end"> {
  const { board, hud, sound, stage } = screen;
  const landed = { S: 0, X: 0 };
  let step = 0;
  const cues: DropCues = {
    land(column, codes) {
      if (clock.skipping) return;
      sound.play("land", column);
      for (const code of codes) {
        if (code === "S" || code === "X")
          sound.play(code === "S" ? "scatter" : "bonus", ++landed[code]);
      }
    },
    suspense: () => clock.skipping || sound.play("anticipation"),
  };

  function floatAmounts({ groups, multiplier }: Win): void {
    const middle = centreOf(groups.flatMap(({ cells }) => cells));
    for (const [index, { cells, pay, amount }] of groups.entries()) {
      // Groups are spread all over the board, so several amounts are stacked rather than centred.
      const at = { x: centreOf(cells).x, y: middle.y + (index - (groups.length - 1) / 2) * 0.9 };
      const product =
        multiplier > 1 ? { text: `${coins(pay)} × ${multiplier}`, becomes: coins(amount) } : {};
      const ms = multiplier > 1 ? 1400 : 1000;
      void float({
        style: "amount",
        text: coins(amount),
        ...product,
        at: () => stage.toScreen(at),
        ms,
      });
    }
  }

  return {
    async deal(event) {
      landed.S = landed.X = 0;
      sound.play("spin");
      hud.win.set(0);
      hud.shelf.set([]);
      screen.showFreeSpins(event.free ? event.free_spins : null, event.multiplier);
      await board.deal(event.board, event.suspense_from, cues);
    },
    async win(event) {
      step = event.step;
      sound.play("win", step - 1);
      floatAmounts(event);
      hud.win.set(event.amount);
      hud.totalWin.set(event.round_win);
      bump(hud.totalWin.element, 1.2);
      if (event.multiplier > 1) bump(hud.thermometer.badge);
      if (step > 1) {
        const at = () => stage.toScreen({ x: board.columns / 2, y: 0.25 });
        void float({ style: "combo", text: `Combo ${step}!`, at, ms: 1050 });
      }
      if (step >= FIRST_SHAKING_COMBO) stage.shake(Math.min(step, 8));
      await board.highlight(
        event.groups.flatMap(({ cells }) => cells),
        event.multiplier > 1 ? 800 : 560,
      );
      hud.shelf.set(event.sold_out);
      if (event.groups.some(({ symbol }) => event.sold_out.includes(symbol))) {
        sound.play("soldOut");
        bump(hud.shelf.element, 1.2);
        void float({
          style: "combo",
          text: "Sold out!",
          at: () => middleOf(hud.boardArea),
          ms: 1000,
        });
      }
    },
    async cascade(event) {
      sound.play("pop", step - 1);
      await board.pop(event.removed);
      await board.refill(event.board, cues);
    },
    async spin_end({ win, free, celebration }) {
      hud.win.set(win);
      if (!free) return;
      announce(win ? `Free spin won ${coins(win)}` : "No win");
      // The banners are kept for the round's total.
      if (celebration.level > 1 && screen.slot.state.in_round) {
        await screen.overlay.celebrate({ ...celebration, level: 2 });
      }
    },
  };
}

function spotlight({ board, particles }: CandyScreen, cells: Cells): Promise<void> {
  for (const cell of cells) particles.sparkle(centreOf([cell]));
  return board.highlight(cells, 1200);
}

function freeSpinHandlers(
  screen: CandyScreen,
): HandlersOf<Protocol, "free_spins" | "heat" | "retrigger" | "free_spins_end"> {
  const { hud, overlay, sound } = screen;
  return {
    free_spins: ({ cells }) =>
      screen.slot.present(async () => {
        sound.play("trigger");
        await spotlight(screen, cells);
        // A Bake-Off comes first, and its end brings in the free spins.
        if (!screen.slot.state.bake_off) await screen.introduceFreeSpins();
      }),
    async heat({ rise, multiplier }) {
      if (!rise) return;
      sound.play("heat", multiplier);
      const { badge } = hud.thermometer;
      hud.thermometer.set(multiplier);
      bump(badge, 1.9);
      screen.particles.sparkle(screen.stage.fromScreen(middleOf(badge)), 6);
      void float({
        style: "amount",
        text: `+${rise}`,
        at: () => middleOf(hud.thermometer.element),
        ms: 800,
      });
      await clock.wait(120);
    },
    async retrigger({ cells, spins, free_spins }) {
      sound.play("retrigger");
      announce(`${plural(spins, "more free spin")}`);
      hud.setFreeSpins(free_spins);
      void float({
        style: "combo",
        text: `+${plural(spins, "spin")}!`,
        at: () => middleOf(hud.boardArea),
        ms: 1400,
      });
      await spotlight(screen, cells);
    },
    free_spins_end: ({ spins, win, multiplier }) =>
      screen.slot.present(async () => {
        sound.play("summary");
        const summary = `in ${plural(spins, "free spin")}, with the sugar at ×${multiplier}`;
        announce(`You won ${coins(win)} ${summary}`);
        await overlay.card(
          "Free Spins Over",
          "D",
          el("strong.headline", {}, coins(win)),
          el("p", {}, summary),
        );
        screen.showFreeSpins(null, 1);
      }),
  };
}

function bakeOffHandlers(
  screen: CandyScreen,
): HandlersOf<Protocol, "bake_off" | "bake_start" | "tier" | "topple" | "crown" | "bake_end"> {
  const { bakeOff, hud, particles, sound, stage } = screen;
  let cake: Cake;

  async function stack(tier: number): Promise<void> {
    await cake.lower(tier);
    if (tier === 1) return;
    bakeOff.status.textContent = `Will tier ${tier} hold?`;
    sound.play("wobble");
    await cake.wobble(tier);
  }

  function pay(
    piece: number,
    status: string,
    won: { amount: number; bake_win: number; round_win: number },
  ): void {
    const at = () => middleOf(cake.pieces[piece - 1]);
    bakeOff.status.textContent = status;
    bakeOff.total.textContent = coins(won.bake_win);
    bump(bakeOff.total);
    hud.win.set(won.bake_win);
    hud.totalWin.set(won.round_win);
    particles.sparkle(stage.fromScreen(at()), 12);
    void float({ style: "amount", text: `+${coins(won.amount)}`, at, ms: 800 });
  }

  return {
    bake_off: ({ cells }) =>
      screen.slot.present(async () => {
        sound.play("trigger");
        announce("The Royal Bake-Off! Pick a recipe.");
        await spotlight(screen, cells);
      }),
    async bake_start({ index, recipe }) {
      screen.showKitchen(true);
      cake = bakeOff.begin(recipe, index);
      await clock.wait(600);
    },
    async tier(event) {
      await stack(event.tier);
      sound.play("tier", event.tier);
      pay(event.tier, `Tier ${event.tier} holds!`, event);
      await clock.wait(520);
    },
    async topple({ tier }) {
      await stack(tier);
      sound.play("topple");
      bakeOff.status.textContent = "Toppled! You keep your winnings";
      await cake.topple(tier);
    },
    async crown(event) {
      sound.play("crown");
      await cake.lower(cake.pieces.length);
      pay(cake.pieces.length, "Crowned!", event);
      particles.confetti(110);
      await clock.wait(700);
    },
    bake_end: ({ win }) =>
      screen.slot.present(async () => {
        announce(`The Bake-Off won ${coins(win)}`);
        await clock.wait(1400);
        screen.showKitchen(false);
        if (screen.slot.state.free_spins) await screen.introduceFreeSpins();
      }),
  };
}
