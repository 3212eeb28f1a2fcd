/** The words for what the rules report. */
import type { Guide, Preview, Prize, SandsState, SpinEnd } from "../../generated/royal-sands";
import { coins, plural, shortCoins, titleCase } from "../../ui/format";

/** A status: a headline, and what it means. */
export type Message = [headline: string, detail: string];

export const SYMBOL_NAMES: Record<string, string> = {
  R: "ruby",
  C: "cyan",
  G: "gold",
  L: "lime",
  V: "violet",
  P: "pearl",
  S: "sun",
  W: "wild",
};

export function prizeValue({ amount, spins, wild_storms, charge }: Prize, guide: Guide): string {
  if (amount) return `${shortCoins(amount)} coins`;
  if (spins) return plural(spins, "free spin");
  if (charge) return `+${charge} Overdrive charge`;
  const when = wild_storms > 1 ? `${wild_storms} spins` : "spin";
  return `${plural(guide.storm_wilds, "wild")} on the next ${when}`;
}

export function previewMessage(group: Preview, guide: Guide): Message {
  const { kind, name, size, pay, needed } = group;
  const headline = `${titleCase(name)} group of ${size}`;
  const sun = `${guide.suns_for_bonus} suns anywhere give free spins.`;
  if (kind === "sun") return [headline, `Suns form no cluster. ${sun}`];
  if (kind === "wild") return [headline, "Wilds form no cluster, but adopt a neighbour's symbol."];
  return [headline, needed ? `Needs ${needed} more to pay.` : `Worth ${coins(pay)} in a spin.`];
}

export function spinMessage(spin: Pick<SpinEnd, "win" | "cascades" | "cascade_limit">): Message {
  if (!spin.cascades) return ["No win", ""];
  const limit = spin.cascade_limit ? " Cascade limit reached." : "";
  return ["Spin complete", `Won ${coins(spin.win)} in ${plural(spin.cascades, "step")}.${limit}`];
}

export function readyMessage({ overdrive_multiplier }: Guide): Message {
  return ["Overdrive Ready", `The next paid spin at this bet pays x${overdrive_multiplier}.`];
}

/** For a state that the player didn't watch come about. */
export function restingMessage(state: SandsState, guide: Guide): Message {
  if (state.wheel_pending) return ["Jackpot Wheel", "The wheel spins next."];
  if (state.in_bonus) return ["Bonus", `${plural(state.free_spins, "free spin")} left.`];
  if (!state.controls.spin) return ["Lower the bet", "The balance can't cover it."];
  if (state.overdrive_ready) return readyMessage(guide);
  if (state.wild_storms) {
    return ["Wild Storm", `The next spin has ${plural(guide.storm_wilds, "forced wild")}.`];
  }
  if (state.last_spin) return spinMessage(state.last_spin);
  return ["Press SPIN", `Join ${guide.tiers[0]} or more gems to win. Tap one to see its group.`];
}
