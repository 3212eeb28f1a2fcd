/** A simulation's figures as tables. */
import type { Figures } from "../../generated/slot";
import { type Child, el, table } from "../dom";
import { fixed, oneIn, percent, times, titleCase, whole } from "../format";

type Show = (value: number) => string;

function estimate(name: Child, value: number, interval: number[], show: Show): Child[] {
  if (show === oneIn && !value) {
    return [name, "not seen", el("span.note", {}, `rarer than ${oneIn(interval[1])}`)];
  }
  const ends = show === oneIn ? interval.toReversed() : interval;
  return [name, show(value), el("span.note", {}, ends.map(show).join(" to "))];
}

export function figureTables(
  figures: Figures,
  theory: string,
  symbolPicture: (name: string) => Child,
): HTMLElement[] {
  const rate: Show = (value) => percent(value);
  const main = [
    ["Rounds", whole(figures.rounds), ""],
    ["Theoretical RTP", theory, ""],
    estimate("Simulated RTP", figures.rtp, figures.rtp_interval, rate),
    estimate("Hit frequency", figures.hit_rate, figures.hit_rate_interval, rate),
    estimate("Average win", figures.average_win, figures.average_win_interval, times),
    ["Maximum win seen", times(figures.max_win), ""],
    estimate("Free-spin frequency", figures.feature_rate, figures.feature_rate_interval, oneIn),
    estimate(
      "Cascades per spin",
      figures.cascades_per_spin,
      figures.cascades_per_spin_interval,
      (value) => fixed(value, 3),
    ),
    estimate("Standard deviation", figures.sd, figures.sd_interval, times),
  ];
  const commonestFirst = (shares: Record<string, number>) =>
    Object.entries(shares).sort(([, one], [, other]) => other - one);
  const sources = commonestFirst(figures.rtp_by_source).map(([name, share]) => [
    titleCase(name),
    percent(share),
  ]);
  const symbols = commonestFirst(figures.symbol_frequency).map(([name, share]) =>
    estimate(
      el("span.pictured", {}, symbolPicture(name), titleCase(name)),
      share,
      figures.symbol_frequency_interval[name],
      rate,
    ),
  );
  return [
    table(["Figure", "Value", "95% interval"], main),
    table(["Return from", "Of stakes"], sources),
    table(["Symbol", "Frequency", "95% interval"], symbols),
  ];
}
