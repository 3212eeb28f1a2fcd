import type { AudioOutput } from "../../../audio/mixer";
import { MusicPlayer } from "../../../audio/music";
import { reverb } from "../../../audio/reverb";
import { CUES, type Cue } from "./cues";
import { THEMES, type ThemeName } from "./themes";

export type { Cue, ThemeName };

/** Repeats of a cue closer than this, as in turbo or a skip, sound once instead of stacking. */
const SHORTEST_REPEAT = 0.035;

export class CandySound {
  private readonly music: MusicPlayer;
  private effects: AudioNode | null = null;
  private readonly lastPlayed = new Map<Cue, number>();

  constructor(private readonly mixer: AudioOutput) {
    this.music = new MusicPlayer(mixer, (bus) => reverb(bus, 1.8, 0.7));
    mixer.onReady((buses) => {
      this.effects = reverb(buses.effects, 0.9, 0.45);
    });
  }

  /** Cross-fades to a theme. It may be called before audio is ready. */
  theme(name: ThemeName): void {
    this.music.play(THEMES[name]);
  }

  play(cue: Cue, n = 0): void {
    if (!this.mixer.buses || !this.effects) return;
    const now = this.effects.context.currentTime;
    if (now - (this.lastPlayed.get(cue) ?? -Infinity) < SHORTEST_REPEAT) return;
    this.lastPlayed.set(cue, now);
    const { play, duck, highest = 0 } = CUES[cue];
    // A count-up of nothing has a progress of 0 / 0, and must not stop the game.
    const step = Math.min(Math.max(n || 0, 0), highest);
    play(this.effects, step);
    if (duck) this.music.duck(duck(step));
  }
}
