/** What the exporter or server wrote into the page. */
import type { Figures } from "../generated/slot";

export type MeasuredFigures = Pick<
  Figures,
  "rounds" | "rtp" | "rtp_interval" | "hit_rate" | "feature_rate" | "sd" | "event_rates"
>;

export interface OfferedConfig {
  name: string;
  saveName: string;
  settings: { title: string };
  figures: {
    theoretical_rtp: number | null;
    simulated: Record<string, MeasuredFigures | undefined>;
  } | null;
}

interface Boot {
  slug: string;
  rules: { module: string; name: string };
  source: Record<string, string>;
  configs: OfferedConfig[];
  startingConfig: string;
  /** Where the lobby is, if this page has one. */
  lobby: string | null;
}

export function embeddedText(id: "boot" | "interpreter" | "licences"): string {
  return document.getElementById(id)?.textContent ?? "";
}

export const boot: Boot = JSON.parse(embeddedText("boot"));
