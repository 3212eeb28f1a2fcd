/** A synthesised cue for each thing that happens. */
import type { AudioOutput } from "../../audio/mixer";
import { noise, tone } from "../../audio/synth";
import type { GameEvent, PowerKind } from "./types";

const POWER_ROOTS: Record<PowerKind, number> = { shield: 392, slow: 294, bonus: 523 };

function arpeggio(out: AudioNode, root: number, semitones: number[], gap: number): void {
  for (const [index, semitone] of semitones.entries()) {
    const hz = root * 2 ** (semitone / 12);
    const note = { hz, delay: index * gap, seconds: index === semitones.length - 1 ? 0.36 : 0.13 };
    tone(out, { ...note, wave: "square", gain: 0.15 });
    tone(out, { ...note, wave: "triangle", gain: 0.45 });
  }
}

/** Sawtooth, so that a phone's speaker has overtones to play. */
function hit(out: AudioNode, seconds: number): void {
  tone(out, { wave: "sawtooth", hz: 170, toHz: 42, seconds, gain: 0.36, hold: seconds / 6 });
  tone(out, { hz: 95, toHz: 36, seconds, gain: 0.5 });
  noise(out, { filter: "lowpass", hz: 1800, toHz: 140, seconds, gain: 0.4 });
}

function play(out: AudioNode, event: GameEvent): void {
  switch (event.type) {
    case "started":
      arpeggio(out, 392, [0, 4, 7, 12], 0.07);
      break;
    case "chose":
    case "paused":
    case "resumed":
      tone(out, {
        wave: "triangle",
        hz: event.type === "paused" ? 440 : 660,
        seconds: 0.09,
        gain: 0.6,
      });
      break;
    case "ate":
      tone(out, { wave: "square", hz: 700, toHz: 1250, seconds: 0.07, gain: 0.3 });
      tone(out, { hz: 1400, toHz: 2100, seconds: 0.11, delay: 0.05, gain: 0.6 });
      break;
    case "collected": {
      const root = POWER_ROOTS[event.kind];
      tone(out, {
        wave: "sawtooth",
        hz: root / 2,
        toHz: root * 3,
        seconds: 0.34,
        hold: 0.15,
        gain: 0.12,
      });
      arpeggio(out, root, [0, 7, 12, 16, 19], 0.05);
      break;
    }
    case "crashed":
      hit(out, event.shielded ? 0.25 : 0.8);
      if (event.shielded)
        tone(out, { wave: "triangle", hz: 1320, toHz: 660, seconds: 0.35, gain: 0.25 });
      break;
    case "bot_eliminated":
      noise(out, { hz: 2400, toHz: 400, seconds: 0.18, gain: 0.9 });
      tone(out, { wave: "square", hz: 420, toHz: 140, seconds: 0.16, gain: 0.24 });
      break;
    case "storm_advanced":
      tone(out, {
        wave: "sawtooth",
        hz: 78,
        toHz: 52,
        seconds: 0.7,
        attack: 0.05,
        hold: 0.12,
        gain: 0.38,
      });
      noise(out, { filter: "lowpass", hz: 520, toHz: 110, seconds: 0.8, attack: 0.06, gain: 0.8 });
      break;
    case "game_over":
      if (event.result.new_best) arpeggio(out, 523, [0, 4, 7, 12, 16], 0.12);
      break;
  }
}

export function playSounds(mixer: AudioOutput, events: GameEvent[]): void {
  const out = mixer.buses?.effects;
  if (out) for (const event of events) play(out, event);
}
