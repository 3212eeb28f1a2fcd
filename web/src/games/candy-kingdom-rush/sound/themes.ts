import {
  bell,
  celesta,
  clarinet,
  drum,
  flute,
  marimba,
  musicBox,
  pad,
  pizzicato,
  shaker,
  snare,
  softBass,
  trumpet,
} from "../../../audio/instruments";
import type { Score } from "../../../audio/music";
import { accompany } from "../../../audio/notation";

// Every theme is in C major or A minor, so that the cues' pentatonic notes fit them all.

/** Notes 1 and 2 are for the bass, 3 to 5 the close chord, and 6 tops an arpeggio. */
const VOICINGS = {
  C: "C3 G2 G3 C4 E4 G4",
  C7: "C3 G2 Bb3 C4 E4 G4",
  Dm: "D3 A2 A3 D4 F4 A4",
  D7: "D3 A2 A3 C4 F#4 A4",
  Em: "E2 B2 G3 B3 E4 G4",
  E: "E2 B2 G#3 B3 E4 G#4",
  F: "F2 C3 A3 C4 F4 A4",
  Fm: "F2 C3 Ab3 C4 F4 Ab4",
  G: "G2 D3 G3 B3 D4 G4",
  G7: "G2 D3 B3 D4 F4 G4",
  Am: "A2 E2 A3 C4 E4 A4",
};

const over = (progression: string, pattern: string) => accompany(VOICINGS, progression, pattern);

const WALTZ_CHORDS = "C Am F G  C Em F G  F G Em Am  Dm G7 C C";
const WALTZ = `
  G5 - - E5 G5 - | C6 - - - A5 -   | A5 - - F5 A5 - | G5 - - - D5 -
  E5 - - C5 E5 - | G5 - - - B5 -   | A5 - G5 - F5 - | D5 - - - . .
  C5 - F5 - A5 - | B5 - - A5 G5 -  | G5 - E5 - B5 - | C6 - - B5 A5 -
  F5 - A5 - D5 - | F5 - - E5 D5 -  | C5 - - - - -   | . . . . E5 F5`;

const menu: Score = {
  bpm: 108,
  beatsPerBar: 3,
  sections: [
    [
      [musicBox, 0.21, WALTZ],
      [celesta, 0.07, over(WALTZ_CHORDS, ". 4+5 4+5")],
      [softBass, 0.2, over(WALTZ_CHORDS, "1 - -")],
    ],
    [
      [flute, 0.1, WALTZ],
      [musicBox, 0.1, over(WALTZ_CHORDS, "3 4 5 6 5 4")],
      [softBass, 0.2, over(WALTZ_CHORDS, "1 - -")],
    ],
  ],
};

const LANE_CHORDS = "C Em F C  Dm Am F G  C Em F Am  Dm G C C";
const LANE = `
  E5 - G5 E5 C5 - D5 E5 | G5 - - E5 B4 - . .  | A4 C5 F5 A5 G5 - F5 - | E5 - - D5 C5 - . .
  D5 - F5 D5 A4 - C5 D5 | E5 - - C5 A4 - . .  | A4 C5 F5 E5 D5 - C5 - | D5 - - - . G4 C5 D5
  E5 - G5 E5 C5 - D5 E5 | G5 - - A5 B5 - G5 - | C6 - A5 F5 A5 - C6 B5 | A5 - - G5 E5 - . .
  F5 - A5 F5 D5 - E5 F5 | G5 - D5 - B4 - C5 D5 | C5 - E5 G5 C6 - . .  | . . G5 E5 C5 - . .`;
/** Answers the tune wherever it takes a breath. */
const LANE_ANSWER = `
  . | . . . . . E6 B5 G5 | . | . . . . . G5 C6 E6 | . | . . . . . E6 C6 A5 | . | . . B5 D6 G6 . . .
  . | .                  | . | . . . . . A5 C6 E6 | . | .                  | . | E6 . . . . . G5 .`;
const MEADOW_CHORDS = "F G Em Am  Dm G C C7  F Fm C Am  Dm F G G7";
const MEADOW = `
  A5 - - - - - G5 F5  | G5 - D5 -           | G5 - - - - - F5 E5 | E5 - C5 -
  D5 E5 F5 A5         | G5 - - F5 E5 - D5 - | E5 - - .           | . . C5 D5 E5 - G5 -
  A5 - - - - - B5 C6  | C6 - Ab5 -          | G5 - E5 G5         | E5 - - D5 C5 - - -
  A4 D5 F5 E5         | D5 - - C5 A4 - C5 - | D5 - - .           | . F5 D5 B4`;
const RESTING_CHORDS = "Am Em F C  Dm Am F G";
const RESTING = "E6 - C6 - | B5 | . A5 C6 F6 | E6 | D6 - A5 - | C6 | . A5 G5 F5 | G5 - . .";

const day: Score = {
  bpm: 104,
  beatsPerBar: 4,
  sections: [
    [
      [celesta, 0.23, LANE],
      [pizzicato, 0.085, over(LANE_CHORDS, ". 3+4+5 . 3+4+5")],
      [softBass, 0.22, over(LANE_CHORDS, "1 . 2 .")],
    ],
    [
      [flute, 0.135, MEADOW],
      [pizzicato, 0.13, over(MEADOW_CHORDS, ". 3 4 5 6 5 4 5")],
      [softBass, 0.2, over(MEADOW_CHORDS, "1 - - 1 2 - . .")],
    ],
    [
      [marimba, 0.24, LANE],
      [clarinet, 0.09, LANE],
      [musicBox, 0.09, LANE_ANSWER],
      [pizzicato, 0.09, over(LANE_CHORDS, ". . 3+5 . . 4 3+5 .")],
      [softBass, 0.22, over(LANE_CHORDS, "1 . 2 .")],
      [shaker, 0.07, ". G8 . G8 . G8 E8 G8"],
    ],
    [
      [musicBox, 0.17, RESTING],
      [pad, 0.04, over(RESTING_CHORDS, "3+4+5")],
      [softBass, 0.18, over(RESTING_CHORDS, "1")],
    ],
  ],
};

const LANTERN_CHORDS = "Am Am F F  C C G Em  Am Am F Dm  Am Em F E";
const LANTERNS = `
  E5 - A5 - - B5 | C6 - B5 A5 - E5 | A5 - - - - G5  | F5 - E5 C5 - .
  E5 - G5 - - A5 | G5 - E5 C5 - E5 | D5 - - G5 - D5 | B4 - - - . .
  E5 - A5 - - B5 | C6 - D6 E6 - -  | F6 - E6 C6 - A5 | D6 - - A5 - B5
  C6 - B5 A5 - E5 | G5 - - B5 - G5 | A5 - - C6 - A5 | G#5 - - B5 - .`;
const STAR_CHORDS = "F G Am Am  F G C Em  Dm Em F G  F Dm E E";
const STARS = `
  C5 - - F5 - A5 | B5 - - G5 - D5 | E5 - - - - -   | . . . A4 C5 E5
  F5 - - A5 - C6 | D6 - - B5 - G5 | C6 - - - - -   | B5 - - G5 - E5
  F5 - E5 D5 - F5 | G5 - F5 E5 - G5 | A5 - G5 F5 - A5 | B5 - C6 D6 - -
  C6 - - A5 - -  | A5 - - F5 - D5 | E5 - - - - -   | . . . B4 - D5`;

const dusk: Score = {
  bpm: 92,
  beatsPerBar: 2,
  sections: [
    [
      [musicBox, 0.17, LANTERNS],
      [marimba, 0.1, over(LANTERN_CHORDS, "3 4 5 6 5 4 3 4 5 6 5 4")],
      [pad, 0.03, over(LANTERN_CHORDS, "4+6")],
      [softBass, 0.18, over(LANTERN_CHORDS, "1 . 1 1 . 2")],
      [shaker, 0.06, ". E8 G8 . E8 G8"],
    ],
    [
      [flute, 0.1, STARS],
      [celesta, 0.065, over(STAR_CHORDS, "6 4 5 3 4 5 6 4 5 3 4 5")],
      [softBass, 0.17, over(STAR_CHORDS, "1 . 1 1 . 2")],
      [shaker, 0.06, "E8 E8 G8 E8 E8 G8"],
      [bell, 0.06, "A6 | . | E6 | ."],
    ],
  ],
};

const MARCH_CHORDS = "C C G7 G7  G7 G7 C C  C C7 F Fm  C G7 C C";
const MARCH = `
  G4 . . G4 C5 . E5 . | G5 - E5 C5 | D5 . . E5 F5 . D5 . | B4 - G4 .
  G4 . . G4 B4 . D5 . | F5 - D5 B4 | C5 . . D5 E5 . F#5 . | G5 - . .
  G4 . . G4 C5 . E5 . | G5 - E5 G5 | A5 . . G5 F5 . A5 . | Ab5 - F5 .
  G5 . . E5 C5 . E5 . | D5 G4 A4 B4 | C5 . G4 .          | C5 . . .`;
const TRIO_CHORDS = "F F C C  G7 G7 C C7  F F C Am  D7 D7 G G7";
const TRIO = `
  A5 - - G5 | F5 G5 A5 C6 | G5 - - F5  | E5 F5 G5 .
  F5 - - E5 | D5 E5 F5 B5 | C6 G5 E5 G5 | Bb5 - - .
  A5 - - G5 | F5 G5 A5 C6 | E6 - C6 G5 | A5 - E5 .
  F#5 A5 D6 C6 | A5 - F#5 A5 | G5 . D5 . | F5 D5 B4 .`;
const MARCHING_SNARE = ". A6 . A6 | . . A6 . . . A6 A6 | . A6 . A6 | . . A6 A6 A6 . A6 .";

const bake: Score = {
  bpm: 120,
  beatsPerBar: 2,
  sections: [
    [
      [trumpet, 0.2, MARCH],
      [pizzicato, 0.1, over(MARCH_CHORDS, ". 3+4+5 . 3+4+5")],
      [softBass, 0.27, over(MARCH_CHORDS, "1 . 2 .")],
      [snare, 0.14, MARCHING_SNARE],
    ],
    [
      [clarinet, 0.095, TRIO],
      [musicBox, 0.07, TRIO],
      [pizzicato, 0.1, over(TRIO_CHORDS, ". . 3+5 4 . . 3+5 .")],
      [softBass, 0.25, over(TRIO_CHORDS, "1 . 2 .")],
      [snare, 0.1, MARCHING_SNARE],
    ],
    [
      [clarinet, 0.08, MARCH],
      [marimba, 0.15, MARCH],
      [celesta, 0.06, over(MARCH_CHORDS, ". 5+6 . 4+6")],
      [softBass, 0.25, over(MARCH_CHORDS, "1 . 2 .")],
      [drum, 0.12, "C2 | ."],
      [snare, 0.14, MARCHING_SNARE],
    ],
  ],
};

export const THEMES = { menu, day, dusk, bake };
export type ThemeName = keyof typeof THEMES;
