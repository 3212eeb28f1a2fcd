/** What a screen reader is told. */
import { announce } from "../../ui/messages";
import type { GameEvent, State } from "./types";

function line(event: GameEvent, state: State): string | null {
  switch (event.type) {
    case "started":
      return `Started on ${state.difficulty}.`;
    case "paused":
      return "Paused.";
    case "ate":
      return `Score ${state.score}.`;
    case "collected":
      return {
        shield: `Shields: ${state.shields}.`,
        slow: "Enemies slowed.",
        bonus: `Bonus. Score ${state.score}.`,
      }[event.kind];
    case "crashed":
      return event.shielded ? `A shield saved you. ${state.shields} left.` : null;
    case "game_over": {
      const { reason, score, best, bots } = event.result;
      return `Game over. ${reason} Score ${score}. Best ${best}. Bots alive ${bots}.`;
    }
    default:
      return null;
  }
}

export function narrate(state: State, events: GameEvent[]): void {
  const lines = events.map((event) => line(event, state)).filter(Boolean);
  if (lines.length) announce(lines.join(" "));
}
