import type { BotView, PowerKind } from "../types";

export const CYAN = "#22e6ff";
export const STORM = "#ff1f5a";
export const MAGENTA = "#ff2bd1";
export const PLAYER = "#ff1e32";
export const LIME = "#a6ff1f";
export const WHITE = "#ffffff";
export const INK = "#070a1c";

export const POWERS: Record<PowerKind, string> = {
  shield: "#3d9bff",
  slow: "#b06bff",
  bonus: "#ffe12e",
};

export const BOTS: Record<BotView["colour"], string> = {
  pink: "#ff4fd8",
  violet: "#925cff",
  orange: "#ff9d1f",
  cyan: "#1fe0ff",
  green: "#1ff58f",
  light_pink: "#ffb3e2",
};

/** A six-digit colour at an opacity from 0 to 1. */
export function fade(colour: string, opacity: number): string {
  return (
    colour +
    Math.round(opacity * 255)
      .toString(16)
      .padStart(2, "0")
  );
}

/** A six-digit colour, moved a share of the way to another. */
export function mix(colour: string, other: string, share: number): string {
  const channel = (hex: string, at: number) => Number.parseInt(hex.slice(at, at + 2), 16);
  const mixed = [1, 3, 5].map(
    (at) => channel(colour, at) * (1 - share) + channel(other, at) * share,
  );
  return `rgb(${mixed.join(" ")})`;
}
