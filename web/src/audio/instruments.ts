import type { Instrument } from "./music";
import { noise, tone } from "./synth";

/** One mode of a struck body: its frequency, gain and ringing time, each against the lowest. */
type Mode = readonly [ratio: number, gain: number, ring: number];

const HIGHEST_MODE_HZ = 11000;

function struck(ringSeconds: number, attack: number, modes: readonly Mode[]): Instrument {
  return (output, { hz, gain, delay }) => {
    // High notes die away sooner.
    const seconds = ringSeconds * (523 / hz) ** 0.35;
    for (const [ratio, level, ring] of modes) {
      if (hz * ratio > HIGHEST_MODE_HZ) continue;
      tone(output, { hz: hz * ratio, gain: gain * level, seconds: seconds * ring, delay, attack });
    }
  };
}

/** A waveform with the given harmonics, built once for each context. */
function harmonics(...levels: number[]): (output: AudioNode) => PeriodicWave {
  const waves = new WeakMap<BaseAudioContext, PeriodicWave>();
  return ({ context }) => {
    const wave = waves.get(context) ?? new PeriodicWave(context, { imag: [0, ...levels] });
    waves.set(context, wave);
    return wave;
  };
}

export const musicBox = struck(1.7, 0.002, [
  [1, 1, 1],
  [2.003, 0.16, 0.6],
  [6.27, 0.14, 0.12],
]);

export const celesta = struck(1.5, 0.006, [
  [1, 1, 1],
  [2, 0.3, 0.45],
  [4.01, 0.12, 0.2],
]);

export const marimba = struck(0.35, 0.003, [
  [1, 1, 1],
  [3.98, 0.3, 0.25],
]);

export const bell = struck(2.2, 0.002, [
  [1, 0.8, 1],
  [2.005, 0.35, 0.7],
  [2.76, 0.2, 0.35],
  [5.4, 0.1, 0.15],
]);

const stringWave = harmonics(1, 0.8, 0.55, 0.35, 0.25, 0.14, 0.08, 0.04);

/** The bright pluck fades first and leaves the body of the note. */
export const pizzicato: Instrument = (output, { hz, gain, delay }) => {
  tone(output, { hz, gain: gain * 0.7, seconds: 0.16, delay, wave: stringWave(output) });
  tone(output, { hz, gain: gain * 0.6, seconds: 0.45, delay });
};

// The upper harmonics carry the bass line on a phone, whose speaker has no bass.
const bassWave = harmonics(1, 0.55, 0.28, 0.14, 0.06);

export const softBass: Instrument = (output, { seconds, ...stroke }) => {
  tone(output, { ...stroke, seconds: seconds * 1.3 + 0.2, attack: 0.012, wave: bassWave(output) });
};

/** Holds for the written length, and doubles itself `detune` sharp for warmth. */
function sustained(attack: number, release: number, detune: number, levels: number[]): Instrument {
  const wave = harmonics(...levels);
  return (output, { hz, gain, seconds, delay }) => {
    const hold = Math.max(0, seconds * 0.8 - attack);
    const shape = { seconds: attack + hold + release, attack, hold, delay, wave: wave(output) };
    tone(output, { ...shape, hz, gain: gain * 0.75 });
    tone(output, { ...shape, hz: hz * detune, gain: gain * 0.25 });
  };
}

export const flute = sustained(0.05, 0.35, 1.007, [1, 0.2, 0.1, 0.02]);
export const clarinet = sustained(0.02, 0.14, 1.003, [1, 0.06, 0.45, 0.05, 0.2, 0.02, 0.06]);
export const trumpet = sustained(0.025, 0.25, 1.005, [1, 0.85, 0.65, 0.45, 0.28, 0.15, 0.08, 0.04]);
export const pad = sustained(0.5, 1.6, 1.004, [1, 0.35, 0.18, 0.08, 0.04]);

/** For the drums, the written note sets how bright or deep they sound. */
export const shaker: Instrument = (output, { hz, gain, delay }) => {
  noise(output, { hz, gain, delay, seconds: 0.07, attack: 0.012, q: 1.5 });
};

export const snare: Instrument = (output, { hz, gain, delay }) => {
  noise(output, { hz, gain, delay, seconds: 0.13, q: 0.7 });
  tone(output, { hz: 220, toHz: 170, gain: gain * 0.35, delay, seconds: 0.07 });
};

export const drum: Instrument = (output, { hz, gain, delay }) => {
  tone(output, { hz: hz * 1.5, toHz: hz, gain: gain * 0.5, delay, seconds: 0.09 });
  tone(output, { hz, gain, delay, seconds: 0.5, wave: "triangle" });
};
