import type { AudioOutput } from "../../../audio/mixer";
import { Soundtrack } from "../../../audio/soundtrack";
import { CUES, type Cue } from "./cues";
import { THEMES, type ThemeName } from "./themes";

export type { Cue, ThemeName };

export class CandySound extends Soundtrack<Cue, ThemeName> {
  constructor(mixer: AudioOutput) {
    super(mixer, CUES, THEMES);
  }
}
