/**
 * Music as text. Bars end with `|` or a new line, and a bar's words share its length evenly:
 * `C5` is a note, `C4+Eb4+G4` a chord, `-` holds the word before, and `.` rests.
 */

export interface Note {
  hz: number;
  /** In bars from the start of the text. */
  start: number;
  /** In bars. */
  length: number;
}

const LETTERS = "C.D.EF.G.A.B";

/** The frequency of a note such as `F#4` or `Bb2`. */
export function pitch(name: string): number {
  const match = /^([A-G])([#b]?)(\d)$/.exec(name);
  if (!match) throw new Error(`"${name}" is not a note; write one like C4, F#5 or Bb2`);
  const [, letter, accidental, octave] = match;
  const shift = accidental === "#" ? 1 : accidental === "b" ? -1 : 0;
  const semitonesAboveA4 = LETTERS.indexOf(letter) + shift - 9 + 12 * (Number(octave) - 4);
  return 440 * 2 ** (semitonesAboveA4 / 12);
}

function words(text: string): string[] {
  return text.trim().split(/\s+/);
}

function splitBars(text: string): string[][] {
  return text
    .split(/[|\n]/)
    .filter((bar) => bar.trim())
    .map(words);
}

/** The notes of each bar. */
export function parseBars(text: string): Note[][] {
  let sounding: Note[] = [];
  return splitBars(text).map((steps, bar) =>
    steps.flatMap((word, step) => {
      const length = 1 / steps.length;
      if (word === "-") {
        for (const note of sounding) note.length += length;
        return [];
      }
      const names = word === "." ? [] : word.split("+");
      sounding = names.map((name) => ({ hz: pitch(name), start: bar + step * length, length }));
      return sounding;
    }),
  );
}

/**
 * Writes out a one-bar `pattern` over each chord of a `progression`. The pattern's digits pick
 * from the chord's voicing, so `1 . 2+3 .` over `C2 E3 G3` is `C2 . E3+G3 .`.
 */
export function accompany(
  voicings: Record<string, string>,
  progression: string,
  pattern: string,
): string {
  const writeBar = (chord: string) =>
    pattern.replace(/\d/g, (digit) => {
      const note = words(voicings[chord] ?? "")[Number(digit) - 1];
      if (!note) throw new Error(`The voicing of chord "${chord}" has no note ${digit}`);
      return note;
    });
  return words(progression).map(writeBar).join(" | ");
}
