/** The small musical gestures from which the cues are made. */

import { musicBox } from "../../../audio/instruments";
import type { Instrument } from "../../../audio/music";
import { parseBars, pitch } from "../../../audio/notation";
import { noise, tone } from "../../../audio/synth";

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

/** A bubble bursts with a quick upward bend. */
export function bubble(out: AudioNode, hz: number, gain: number, delay = 0): void {
  tone(out, { hz, toHz: hz * 2.2, gain, delay, seconds: 0.09, hold: 0.012 });
}

/** Something soft lands. */
export function thud(out: AudioNode, hz: number, gain: number, delay = 0): void {
  tone(out, { hz: hz * 1.7, toHz: hz * 0.7, gain, delay, seconds: 0.13, wave: "triangle" });
  noise(out, { hz: hz * 5, gain: gain * 0.6, delay, seconds: 0.04 });
}

/** A shower of high notes that thins away. */
export function sparkle(out: AudioNode, count: number, gain: number, delay = 0): void {
  for (let i = 0; i < count; i++) {
    run(out, musicBox, gain * (1 - (0.7 * i) / count), [7 + ((i * 3) % 7)], 0, delay + i * 0.065);
  }
}

export function cymbal(out: AudioNode, gain: number, delay = 0): void {
  noise(out, { hz: 7500, toHz: 5000, q: 0.8, gain, delay, seconds: 1.4 });
}

/** Air that rushes from one pitch to another, and is loudest at `peak` seconds. */
export function whoosh(out: AudioNode, hz: number, toHz: number, gain: number, peak: number): void {
  noise(out, { hz, toHz, gain, q: 1.8, attack: peak, seconds: peak + 0.25 });
}
