/** Small gestures from which sound effects are made. */
import type { Instrument } from "./music";
import { parseBars } from "./notation";
import { noise, tone } from "./synth";

/** Plays written notes, a bar in `barSeconds`. */
export function phrase(
  out: AudioNode,
  instrument: Instrument,
  gain: number,
  barSeconds: number,
  notes: string,
): void {
  for (const { hz, start, length } of parseBars(notes).flat()) {
    instrument(out, { hz, gain, seconds: length * barSeconds, delay: start * barSeconds });
  }
}

/** Something soft lands. */
export function thud(out: AudioNode, hz: number, gain: number, delay = 0): void {
  tone(out, { hz: hz * 1.7, toHz: hz * 0.7, gain, delay, seconds: 0.13, wave: "triangle" });
  noise(out, { hz: hz * 5, gain: gain * 0.6, delay, seconds: 0.04 });
}

export function cymbal(out: AudioNode, gain: number, delay = 0): void {
  noise(out, { hz: 7500, toHz: 5000, q: 0.8, gain, delay, seconds: 1.4 });
}

/** Air that rushes from one pitch to another, and is loudest at `peak` seconds. */
export function whoosh(out: AudioNode, hz: number, toHz: number, gain: number, peak: number): void {
  noise(out, { hz, toHz, gain, q: 1.8, attack: peak, seconds: peak + 0.25 });
}
