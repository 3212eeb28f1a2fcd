/** A game's music and its named effects. */
import type { AudioOutput } from "./mixer";
import { MusicPlayer, type Score } from "./music";
import { claimTurn } from "./repeats";
import { reverb } from "./reverb";

export interface Recipe {
  play(out: AudioNode, n: number): void;
  /** `n` stops rising here, before the cue turns shrill. */
  highest?: number;
  /** Seconds for which the music steps back. */
  duck?(n: number): number;
}

export class Soundtrack<Cue extends string, Theme extends string> {
  private readonly music: MusicPlayer;
  private effects: AudioNode | null = null;

  constructor(
    private readonly mixer: AudioOutput,
    private readonly cues: Record<Cue, Recipe>,
    private readonly themes: Record<Theme, Score>,
  ) {
    this.music = new MusicPlayer(mixer, (bus) => reverb(bus, 1.8, 0.7));
    mixer.onReady((buses) => {
      this.effects = reverb(buses.effects, 0.9, 0.45);
    });
  }

  /** Cross-fades to a theme. It may be called before audio is ready. */
  theme(name: Theme): void {
    this.music.play(this.themes[name]);
  }

  play(cue: Cue, n = 0): void {
    if (!this.mixer.buses || !this.effects || !claimTurn(this.effects.context, cue)) return;
    const { play, duck, highest = 0 } = this.cues[cue];
    // A count-up of nothing has a progress of 0 / 0, and must not stop the game.
    const step = Math.min(Math.max(n || 0, 0), highest);
    play(this.effects, step);
    if (duck) this.music.duck(duck(step));
  }
}
