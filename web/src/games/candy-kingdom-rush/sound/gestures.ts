/** The small musical gestures from which the cues are made. */

import { musicBox } from "../../../audio/instruments";
import type { Instrument } from "../../../audio/music";
import { pitch } from "../../../audio/notation";
import { tone } from "../../../audio/synth";

const PENTATONIC = ["C5", "D5", "E5", "G5", "A5"].map(pitch);

/** Steps of the C major pentatonic scale from C5, five to the octave. */
export function degree(step: number): number {
  const octave = Math.floor(step / PENTATONIC.length);
  return PENTATONIC[Math.floor(step) - octave * PENTATONIC.length] * 2 ** octave;
}

/** Plays scale steps one after another, `gap` seconds apart. */
export function run(
  out: AudioNode,
  instrument: Instrument,
  gain: number,
  steps: number[],
  gap = 0,
  delay = 0,
): void {
  steps.forEach((step, index) => {
    instrument(out, { hz: degree(step), gain, seconds: gap, delay: delay + index * gap });
  });
}

/** A bubble bursts with a quick upward bend. */
export function bubble(out: AudioNode, hz: number, gain: number, delay = 0): void {
  tone(out, { hz, toHz: hz * 2.2, gain, delay, seconds: 0.09, hold: 0.012 });
}

/** A shower of high notes that thins away. */
export function sparkle(out: AudioNode, count: number, gain: number, delay = 0): void {
  for (let i = 0; i < count; i++) {
    run(out, musicBox, gain * (1 - (0.7 * i) / count), [7 + ((i * 3) % 7)], 0, delay + i * 0.065);
  }
}
