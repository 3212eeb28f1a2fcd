import type { AudioOutput } from "../../../audio/mixer";
import { tone } from "../../../audio/synth";

export type ThemeName = "menu" | "day" | "dusk" | "bake";
export type Cue =
  | "tap"
  | "bet"
  | "spin"
  | "land"
  | "scatter"
  | "bonus"
  | "anticipation"
  | "win"
  | "pop"
  | "soldOut"
  | "heat"
  | "trigger"
  | "retrigger"
  | "tier"
  | "wobble"
  | "topple"
  | "crown"
  | "count"
  | "coins"
  | "fanfare"
  | "summary"
  | "refused"
  | "refill";

/** A first sketch: every cue is one blip, and the themes are silent. */
export class CandySound {
  constructor(private readonly mixer: AudioOutput) {}

  theme(_name: ThemeName): void {}

  play(_cue: Cue, n = 0): void {
    const buses = this.mixer.buses;
    if (buses) tone(buses.effects, { hz: 698 * 1.04 ** n, seconds: 0.15, gain: 0.2 });
  }
}
