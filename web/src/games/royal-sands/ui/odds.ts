/** The configs side by side: what was set differently, and what that was measured to do. */
import { boot, type MeasuredFigures, type OfferedConfig } from "../../../runtime/boot";
import { section } from "../../../ui/dialog";
import { el, table } from "../../../ui/dom";
import { oneIn, percent, titleCase, whole } from "../../../ui/format";

/** As in the TOML file, where chances are percentages. */
interface Settings {
  title: string;
  pays: { scale: number };
  chances: Record<"base" | "bonus", { sun: number; wild: number }>;
  free_spins: { most_spins: number };
}

type Cell = (config: OfferedConfig) => string;

function set(show: (settings: Settings) => string | number): Cell {
  return ({ settings }) => `${show(settings as Settings)}`;
}

function measured(mode: string, show: (figures: MeasuredFigures) => string): Cell {
  return ({ figures }) => {
    const simulated = figures?.simulated[mode];
    return simulated ? show(simulated) : "not measured";
  };
}

const returned = ({ rtp }: MeasuredFigures) => (rtp < 10 ? percent(rtp) : `${whole(rtp)}×`);

const ROWS: Record<string, Cell> = {
  "Return on paid spins": measured("paid", returned),
  "Return on Buy Bonus": measured("buy", returned),
  "Bonus from a paid spin": measured("paid", ({ feature_rate }) => oneIn(feature_rate)),
  "Wilds expand": measured("paid", ({ event_rates }) => oneIn(event_rates.expansion)),
  "Paid spins simulated": measured("paid", ({ rounds }) => whole(rounds)),
  "Bought bonuses simulated": measured("buy", ({ rounds }) => whole(rounds)),
  "Pay scale": set(({ pays }) => pays.scale),
  "Suns, base": set(({ chances }) => `${chances.base.sun}%`),
  "Suns, bonus": set(({ chances }) => `${chances.bonus.sun}%`),
  "Wilds, base": set(({ chances }) => `${chances.base.wild}%`),
  "Wilds, bonus": set(({ chances }) => `${chances.bonus.wild}%`),
  "Most free spins": set(({ free_spins }) => free_spins.most_spins),
};

export function compareOdds(): HTMLElement | null {
  const { configs } = boot;
  if (configs.length < 2) return null;
  return section(
    "Two sets of odds",
    el(
      "p",
      {},
      "Original has the odds of the game's first design, where suns are so common that a bonus " +
        "retriggers until it reaches its cap. Balanced keeps every rule, with rarer suns and " +
        "wilds and smaller pays. The Odds button switches; each has its own balance and history.",
    ),
    table(
      ["Odds", ...configs.map(({ name }) => titleCase(name))],
      Object.entries(ROWS).map(([name, cell]) => [name, ...configs.map(cell)]),
    ),
  );
}
