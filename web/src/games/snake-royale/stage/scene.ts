import type { Pen, Sprites } from "./sprites";

export type Box = [x: number, y: number, width: number, height: number];

/** What each layer needs to draw one frame. The pen measures in cells from the board's corner. */
export interface Scene {
  pen: Pen;
  sprites: Sprites;
  /** The width of a cell in CSS pixels. */
  cellPx: number;
  elapsedMs: number;
  /** For pulses. It stands still under reduced motion. */
  seconds: number;
  /** From the last tick to the next, 0 to 1. */
  progress: number;
  /** Frames are running long, so leave out what is only decoration. */
  lean: boolean;
}

/** From 0 to 1 and back, `hertz` times a second. */
export function pulse({ seconds }: Scene, hertz: number): number {
  return 0.5 + 0.5 * Math.sin(seconds * hertz * Math.PI * 2);
}

/** Outlined text, centred on a point. Small cells get larger text, so that it can be read. */
export function label(
  { pen, cellPx }: Scene,
  text: string,
  x: number,
  y: number,
  colour: string,
): void {
  pen.save();
  pen.translate(x, y);
  pen.scale(1 / cellPx, 1 / cellPx);
  pen.font = `800 ${Math.max(13, Math.round(cellPx * 0.75))}px Outfit, sans-serif`;
  pen.textAlign = "center";
  pen.textBaseline = "middle";
  pen.lineJoin = "round";
  pen.lineWidth = 4;
  pen.strokeStyle = "#050716";
  pen.strokeText(text, 0, 0);
  pen.fillStyle = colour;
  pen.fillText(text, 0, 0);
  pen.restore();
}
