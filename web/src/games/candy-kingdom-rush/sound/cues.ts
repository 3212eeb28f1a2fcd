import { cymbal, phrase, thud, whoosh } from "../../../audio/gestures";
import {
  bell,
  celesta,
  clarinet,
  drum,
  marimba,
  musicBox,
  pad,
  pizzicato,
  snare,
  softBass,
  trumpet,
} from "../../../audio/instruments";
import type { Recipe } from "../../../audio/soundtrack";
import { noise, tone } from "../../../audio/synth";
import { bubble, degree, run, sparkle } from "./gestures";

const CASCADE_RISE = 1.04;
const FANFARE_BAR = 0.6;

/** Big, mega, epic and maximum: each takes a longer road to the same last chord. */
const FANFARES = [
  { tune: "G4 C5 E5 | G5 - E5", bass: "C3 | G2" },
  { tune: "G4 C5 E5 | A5 - F5 | B5 A5 B5", bass: "C3 | F2 | G2" },
  {
    tune: "G4 G4 G4 | C5 - E5 | G5 - E5 | Ab5 Ab5 Ab5 | Bb5 Bb5 Bb5",
    bass: "G2 | C3 | C3 | Ab2 | Bb2",
  },
  {
    tune: "G4 G4 G4 | C5 E5 G5 | A5 - F5 | G5 - E5 | F5 A5 C6 | Ab5 Ab5 Ab5 | Bb5 Bb5 Bb5",
    bass: "G2 | C3 | F2 | C3 | F2 | Ab2 | Bb2",
  },
];

function fanfareSeconds(size: number): number {
  return FANFARES[Math.floor(size)].tune.split("|").length * FANFARE_BAR;
}

/** The band's closing C major chord. */
function flourish(out: AudioNode, delay: number, sparkles: number): void {
  for (const step of [-2, 2, 3, 5]) {
    trumpet(out, { hz: degree(step), gain: 0.16, seconds: 0.9, delay });
  }
  run(out, drum, 0.3, [-10], 0, delay);
  cymbal(out, 0.16, delay);
  sparkle(out, sparkles, 0.12, delay + 0.1);
}

const recipes = {
  tap: {
    play(out) {
      run(out, marimba, 0.3, [3]);
      bubble(out, 520, 0.1);
    },
  },
  bet: { highest: 14, play: (out, index) => run(out, marimba, 0.38, [index - 2]) },
  spin: {
    play(out) {
      whoosh(out, 500, 3200, 0.4, 0.12);
      run(out, pizzicato, 0.26, [-5, -2, 0, 2], 0.04);
    },
  },
  land: {
    highest: 5,
    play(out, column) {
      thud(out, degree(column - 7), 0.32);
      run(out, marimba, 0.24, [column - 2]);
    },
  },
  scatter: {
    highest: 6,
    play(out, count) {
      run(out, bell, 0.33, [count + 2, count + 4], 0.07);
      sparkle(out, count + 1, 0.08, 0.14);
    },
  },
  bonus: {
    highest: 6,
    play(out, count) {
      bubble(out, degree(count - 4), 0.25);
      run(out, marimba, 0.36, [count - 1, count + 1], 0.08);
      run(out, clarinet, 0.22, [count + 1, count + 4], 0.09, 0.08);
    },
  },
  anticipation: {
    duck: () => 1,
    play(out) {
      whoosh(out, 400, 4500, 0.35, 0.9);
      tone(out, {
        hz: degree(-7),
        toHz: degree(3),
        gain: 0.16,
        attack: 0.85,
        seconds: 1.15,
        wave: "triangle",
      });
      for (let i = 0; i < 16; i++) {
        run(out, marimba, 0.12 + i * 0.014, [Math.floor(i / 2) - 2 + (i % 2) * 2], 0, i * 0.06);
      }
    },
  },
  win: {
    highest: 20,
    play(out, cascade) {
      // A true 4% would leave the key. One note in three climbs a step instead, which raises the
      // chime by about as much, and the unpitched swoop beneath it takes the exact rise.
      const steps = [0, 2, 3].map((step, index) => step + Math.floor((cascade + index) / 3));
      run(out, celesta, 0.3, steps, 0.06);
      run(out, musicBox, 0.12, [steps[2] + 5], 0, 0.18);
      bubble(out, 392 * CASCADE_RISE ** cascade, 0.25);
    },
  },
  pop: {
    highest: 20,
    play(out, cascade) {
      const rise = CASCADE_RISE ** cascade;
      [420, 620, 510, 780].forEach((hz, i) => {
        bubble(out, hz * rise, 0.46 - i * 0.08, i * 0.028);
      });
      thud(out, 150 * rise, 0.2);
      noise(out, { hz: 3600 * rise, gain: 0.25, seconds: 0.12 });
    },
  },
  soldOut: {
    play(out) {
      thud(out, 130, 0.5);
      noise(out, { hz: 2400, gain: 0.35, seconds: 0.05, delay: 0.09 });
      run(out, bell, 0.3, [8, 10], 0.09, 0.12);
    },
  },
  heat: {
    highest: 100,
    play(out, multiplier) {
      const step = Math.round(Math.log2(Math.max(1, multiplier)) * 1.6) - 1;
      whoosh(out, 900, 6000, 0.35, 0.14);
      bubble(out, degree(step - 3), 0.25);
      run(out, marimba, 0.28, [step - 2, step - 1], 0.06);
      run(out, bell, 0.36, [step], 0, 0.13);
    },
  },
  trigger: {
    duck: () => 2,
    play(out) {
      whoosh(out, 400, 6000, 0.3, 0.6);
      run(out, celesta, 0.18, [-2, -1, 0, 1, 2, 3, 4, 5, 6, 7, 8, 9], 0.05);
      run(out, bell, 0.24, [5, 8, 10], 0.16, 0.65);
      flourish(out, 0.65, 14);
    },
  },
  retrigger: {
    duck: () => 1,
    play(out) {
      run(out, celesta, 0.22, [0, 2, 3, 5, 7, 8], 0.05);
      phrase(out, trumpet, 0.2, 0.9, ". E5+G5 E5+G5 G5+C6 - -");
      sparkle(out, 8, 0.12, 0.45);
    },
  },
  tier: {
    highest: 10,
    play(out, tier) {
      thud(out, 120, 0.45);
      noise(out, { hz: 1500, toHz: 400, q: 3, gain: 0.45, seconds: 0.14 });
      run(out, celesta, 0.32, [tier - 1, tier + 1], 0.09, 0.08);
    },
  },
  wobble: {
    play(out) {
      for (let i = 0; i < 6; i++) {
        const [hz, toHz] = i % 2 ? [440, 294] : [294, 440];
        tone(out, {
          hz,
          toHz,
          wave: "triangle",
          gain: 0.34 - i * 0.03,
          delay: i * 0.11,
          attack: 0.04,
          hold: 0.05,
          seconds: 0.18,
        });
      }
    },
  },
  topple: {
    duck: () => 1.2,
    play(out) {
      tone(out, { hz: 1175, toHz: 220, gain: 0.22, attack: 0.03, hold: 0.4, seconds: 0.6 });
      run(out, marimba, 0.24, [5, 3, 2, 0, -1, -3], 0.07);
      [170, 130, 150].forEach((hz, i) => {
        thud(out, hz, 0.55 - i * 0.15, 0.5 + i * 0.12);
      });
      noise(out, { hz: 1800, toHz: 300, gain: 0.6, delay: 0.5, seconds: 0.4 });
    },
  },
  crown: {
    duck: () => 1.8,
    play(out) {
      phrase(out, trumpet, 0.22, 0.6, "E5+G5 . E5+G5 E5+G5 F5+A5 G5+B5");
      phrase(out, snare, 0.25, 0.6, "A6 . A6 A6 A6 A6");
      run(out, bell, 0.22, [10], 0, 0.6);
      flourish(out, 0.6, 12);
    },
  },
  count: {
    highest: 1,
    play: (out, progress) =>
      tone(out, {
        hz: degree(3 + progress * 7),
        gain: 0.32,
        hold: 0.015,
        seconds: 0.08,
        wave: "triangle",
      }),
  },
  coins: {
    play(out) {
      for (let i = 0; i < 10; i++) {
        const hz = degree(9 + Math.random() * 5);
        const clink = { delay: i * 0.06 + Math.random() * 0.03, attack: 0.002 };
        tone(out, { ...clink, hz, gain: 0.24 - i * 0.014, seconds: 0.28 });
        tone(out, { ...clink, hz: hz * 2.41, gain: 0.08, seconds: 0.09 });
      }
    },
  },
  fanfare: {
    highest: FANFARES.length - 1,
    duck: (size) => fanfareSeconds(size) + 1.2,
    play(out, size) {
      const { tune, bass } = FANFARES[Math.floor(size)];
      phrase(out, trumpet, 0.36, FANFARE_BAR, tune);
      phrase(out, celesta, 0.14, FANFARE_BAR, tune);
      phrase(out, softBass, 0.3, FANFARE_BAR, bass);
      phrase(out, drum, 0.2, FANFARE_BAR, bass);
      phrase(out, snare, 0.2, FANFARE_BAR, bass.replace(/[^ |]+/g, "A6 A6 A6"));
      flourish(out, fanfareSeconds(size), 10 + size * 5);
    },
  },
  summary: {
    duck: () => 2,
    play(out) {
      phrase(out, celesta, 0.27, 0.64, "A5 G5 F5 A5 | B5 A5 G5 B5 | C6+E5");
      phrase(out, pad, 0.09, 0.64, "F4+C5 | G4+D5 | E4+G4+C5");
      phrase(out, softBass, 0.28, 0.64, "F2 | G2 | C3");
      sparkle(out, 7, 0.1, 1.35);
    },
  },
  refused: { play: (out) => run(out, pizzicato, 0.48, [-3, -5], 0.12) },
  refill: {
    play(out) {
      for (let i = 0; i < 7; i++) bubble(out, degree(i - 4), 0.28, i * 0.06);
      run(out, celesta, 0.26, [3, 5, 7], 0.07, 0.42);
    },
  },
} satisfies Record<string, Recipe>;

export type Cue = keyof typeof recipes;
export const CUES: Record<Cue, Recipe> = recipes;
