/** What a config pays back, in words. Only figures that were worked out for it are shown. */
import type { OfferedConfig } from "../../runtime/boot";
import { el } from "../dom";
import { oneIn, percent, whole } from "../format";

export function theoreticalReturn({ figures }: OfferedConfig): string {
  const rtp = figures?.theoretical_rtp ?? null;
  return rtp === null ? "not computed" : percent(rtp);
}

export function returnParagraphs(config: OfferedConfig): HTMLElement[] {
  const theory = config.figures?.theoretical_rtp ?? null;
  const paid = config.figures?.simulated.paid;
  const sentences = [
    theory !== null && `The theoretical return is ${percent(theory)}, before the maximum win.`,
    paid
      ? `Over ${whole(paid.rounds)} simulated rounds it returned ${percent(paid.rtp)} of stakes ` +
        `(95% interval ${paid.rtp_interval.map((end) => percent(end)).join(" to ")}). ` +
        `${percent(paid.hit_rate, 1)} of rounds paid, and ${oneIn(paid.feature_rate)} gave free spins.`
      : "These odds come with no simulated return. The Simulation screen measures one.",
  ];
  return sentences.filter((text) => text !== false).map((text) => el("p", {}, text));
}
