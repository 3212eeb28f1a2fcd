/** Both themes are in the Hijaz scale on D: D Eb F# G A Bb C. */
import {
  celesta,
  drum,
  flute,
  pad,
  pizzicato,
  shaker,
  snare,
  softBass,
} from "../../../audio/instruments";
import type { Part, Score } from "../../../audio/music";
import { accompany } from "../../../audio/notation";

/** Notes 1 and 2 are for the bass, 3 to 5 the close chord, and 6 tops an arpeggio. */
const VOICINGS = {
  D: "D2 A2 A3 D4 F#4 A4",
  Eb: "Eb2 Bb2 Bb3 Eb4 G4 Bb4",
  Gm: "G2 D3 Bb3 D4 G4 Bb4",
  Cm: "C3 G2 G3 C4 Eb4 G4",
};

const over = (progression: string, pattern: string) => accompany(VOICINGS, progression, pattern);

const DUNE_CHORDS = "D D Eb D  Gm Cm Eb D";
const DUNES = `
  A4 - - - - - Bb4 A4 | F#4 - G4 - A4 - - - | G4 - - Bb4 G4 - F#4 Eb4 | D4 - - .
  G4 - Bb4 - D5 - - - | Eb5 - D5 C5 - - Bb4 A4 | G4 - A4 Bb4 G4 - Eb4 - | F#4 - - .`;
const OASIS_CHORDS = "Gm Gm Cm D  Gm Eb Cm D";
const OASIS = `
  D5 - G5 - Bb5 - A5 G5 | D5 - - . | Eb5 - G5 - C6 - Bb5 A5 | A5 - F#5 .
  G5 - Bb5 - D6 - C6 Bb5 | G5 - - Eb5 | C5 Eb5 G5 F#5 Eb5 - C5 Eb5 | D5 - - .`;

function nightBand(chords: string): Part[] {
  return [
    [pad, 0.057, over(chords, "3+4+5")],
    [softBass, 0.24, over(chords, "1 - - 1 2 - - -")],
    [drum, 0.082, "D3 . . A3 . . A3 ."],
  ];
}

const night: Score = {
  bpm: 84,
  beatsPerBar: 4,
  sections: [
    [...nightBand(DUNE_CHORDS), [pizzicato, 0.14, over(DUNE_CHORDS, "3 4 5 6 . 5 4 5")]],
    [
      ...nightBand(DUNE_CHORDS),
      [flute, 0.12, DUNES],
      [pizzicato, 0.082, over(DUNE_CHORDS, ". 4 5 . 3 . 5 .")],
    ],
    [...nightBand(OASIS_CHORDS), [celesta, 0.16, OASIS], [shaker, 0.054, ". A7 . A7 . A7 A7 A7"]],
  ],
};

const CARAVAN_CHORDS = "D D Eb D  Cm Cm Eb D";
const CARAVAN = `
  D5 Eb5 F#5 G5 A5 - A5 - | Bb5 A5 G5 A5 F#5 - . D5 | G5 - Bb5 G5 Eb5 - G5 Eb5 | F#5 Eb5 D5 - D5 - . .
  C5 D5 Eb5 F#5 G5 - G5 - | A5 G5 F#5 G5 Eb5 - . C5 | Bb5 - A5 G5 F#5 G5 Eb5 - | D5 - A4 - D5 - . .`;

function danceBand(chords: string): Part[] {
  return [
    [pad, 0.049, over(chords, "3+4+5")],
    [softBass, 0.26, over(chords, "1 . . 1 2 . 1 .")],
    [drum, 0.15, "D2 . . . D2 . . ."],
    [snare, 0.11, ". D7 . D7 . . D7 ."],
    [shaker, 0.068, "A7 . A7 A7 A7 . A7 A7 A7 . A7 A7 A7 . A7 A7"],
  ];
}

const bonus: Score = {
  bpm: 118,
  beatsPerBar: 4,
  sections: [
    [...danceBand(CARAVAN_CHORDS), [pizzicato, 0.26, CARAVAN], [celesta, 0.068, CARAVAN]],
    [
      ...danceBand(OASIS_CHORDS),
      [flute, 0.1, OASIS],
      [pizzicato, 0.11, over(OASIS_CHORDS, "3 4 5 6 5 4 5 4")],
    ],
  ],
};

export const THEMES = { night, bonus };
