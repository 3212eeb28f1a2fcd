/** The rules screen. Every number on it comes from the config in play. */
import type { Guide, PayRow } from "../../../generated/royal-sands";
import type { OfferedConfig } from "../../../runtime/boot";
import { openDialog, section } from "../../../ui/dialog";
import { el, table } from "../../../ui/dom";
import {
  coins,
  plural,
  shortCoins,
  shortPercent,
  tierName,
  times,
  titleCase,
} from "../../../ui/format";
import { returnParagraphs } from "../../../ui/slot/returns";
import { tilePicture } from "../art/tiles";
import { prizeValue } from "../wording";
import { compareOdds } from "./odds";
import { prizePicture } from "./wheel";

const KEYS = [
  ["Spin, or skip ahead", "Space, S or Enter"],
  ["Raise or lower the bet", "Up, Down"],
  ["Start or stop Auto", "A"],
  ["Buy Bonus", "B"],
  ["Skip to the bonus's summary", "K"],
  ["Turbo", "T"],
  ["Sound on or off", "M"],
  ["Switch odds", "O"],
  ["Rules, History", "R, H"],
  ["Leave a replay", "Escape"],
  ["Preview a group", "Tab to the board, then arrows"],
];

const text = (...sentences: string[]) => el("p", {}, sentences.join(" "));

function payCard({ symbol, name, weight, pays }: PayRow, tiers: number[]): HTMLElement {
  const rows = pays.map((pay, index) => [tierName(tiers, index), coins(pay)]).reverse();
  const caption = el("span", {}, el("b", {}, titleCase(name)), el("small", {}, `Weight ${weight}`));
  return el(
    "div.pay-card",
    {},
    el("div.pictured", {}, tilePicture(symbol), caption),
    table(["Cells", "Pays"], rows),
  );
}

function clusters(guide: Guide): HTMLElement {
  const tiers = guide.tiers.map((size, at) => `${size}: ${times(guide.tier_multipliers[at])}`);
  return section(
    `Pays at a bet of ${shortCoins(guide.bet)}`,
    text(
      `A cluster is ${guide.tiers[0]} or more of one gem, joined side to side or top to bottom.`,
      "Clusters pay and vanish, the rest fall, and new gems drop in. The second step pays x2, the",
      `third x3, and so on for at most ${plural(guide.most_cascades, "step")}.`,
    ),
    el("div.pay-cards", {}, ...guide.pays.map((row) => payCard(row, guide.tiers))),
    el(
      "p.note",
      {},
      `A pay is bet × weight × tier × ${guide.pay_scale} × the multipliers, rounded once to a ` +
        `hundredth. Tiers by size are ${tiers.join(", ")}.`,
    ),
  );
}

function special(guide: Guide, letter: string, kind: "sun" | "wild"): HTMLElement {
  const [base, bonus] = [guide.base_chances[kind], guide.bonus_chances[kind]].map(shortPercent);
  const chance = `Lands on ${base} of cells, and on ${bonus} in free spins.`;
  return el("p.pictured.special", {}, tilePicture(letter), chance);
}

function wilds(guide: Guide): HTMLElement {
  return section(
    "Wilds",
    special(guide, "W", "wild"),
    text(
      "Before every step, a wild adopts the commonest gem beside it, or else the commonest on the",
      `board. Ties go to the better gem. With ${guide.wilds_to_expand} or more wilds, or in any`,
      "free, Overdrive or Wild Storm spin, each wild spreads its gem over its whole column, except",
      "for suns. The topmost wild decides a shared column. A cell that doesn't win keeps its own gem.",
    ),
    text(`A Wild Storm turns ${plural(guide.storm_wilds, "cell")} wild on the next spin.`),
  );
}

function bonus(guide: Guide): HTMLElement {
  return section(
    "Suns and free spins",
    special(guide, "S", "sun"),
    text(
      `${guide.suns_for_bonus} or more suns anywhere when a spin ends give`,
      `${plural(guide.free_spins, "free spin")}, or ${guide.retrigger_spins} more during the bonus,`,
      `up to ${guide.most_free_spins} in all. Clusters in free spins pay x${guide.bonus_multiplier}.`,
    ),
    text(
      `Buy Bonus costs ${times(guide.buy_multiple)} the bet, now ${shortCoins(guide.buy_price)},`,
      "and gives the free spins and one spin of the wheel.",
    ),
  );
}

function wheel(guide: Guide): HTMLElement {
  const rows = guide.wheel.map((prize) => [
    el("span.pictured", {}, prizePicture(prize), prize.name),
    prizeValue(prize, guide),
    shortPercent(prize.chance),
  ]);
  return section(
    "Jackpot Wheel",
    text(
      `${guide.suns_for_wheel} or more suns also spin the wheel.`,
      "Its segments are the same size, but their chances are these.",
    ),
    table(["Prize", "Gives", "Chance"], rows),
  );
}

function overdrive(guide: Guide): HTMLElement {
  return section(
    "Overdrive Shockwave",
    text(
      `A paid spin with no win adds ${guide.charge_per_loss} charge, and one with a win takes away`,
      `${guide.drain_per_win}. At ${guide.full_charge}, the next paid spin empties the meter, turns`,
      `${plural(guide.overdrive_cells, "cell")} into the commonest gem, expands every wild and pays`,
      `x${guide.overdrive_multiplier}. Each bet keeps its own charge and its own Wild Storms.`,
    ),
  );
}

export function openRules(guide: Guide, config: OfferedConfig): void {
  openDialog(
    "Rules",
    clusters(guide),
    wilds(guide),
    bonus(guide),
    wheel(guide),
    overdrive(guide),
    section(
      `Return: ${titleCase(config.name)}`,
      ...returnParagraphs(config),
      text(
        "This is play money, which can't be bought or cashed in. A balance below the lowest bet",
        `is refilled to ${shortCoins(guide.starting_balance)}.`,
      ),
    ),
    compareOdds(),
    section(
      "Controls",
      text(
        `Auto plays ${plural(guide.autoplay_spins, "paid spin")}, and every free spin and wheel`,
        "that they bring. Tap a cell to see its group, or tap during a spin to skip ahead.",
      ),
      table(["To", "Press"], KEYS),
    ),
  );
}
