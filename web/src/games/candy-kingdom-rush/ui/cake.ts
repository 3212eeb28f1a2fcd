/** A cake on its stand. The tiers still to come show as faint outlines. */
import { Easing } from "@tweenjs/tween.js";
import { clock, reducedMotion } from "../../../playback/clock";
import { el } from "../../../ui/dom";
import { paintCakeStand, paintCakeTier, paintCakeTopper } from "../art";

/** Sizes are fractions of the stand's width. */
const STAND_HEIGHT = 0.28;
const TOPPER = 0.26;
const WIDEST = 0.86;
const NARROWEST = 0.36;

export class Cake {
  readonly element = el("div.cake", { "aria-hidden": "true" });
  /** The tiers from the bottom, and then the crown. */
  readonly pieces: HTMLCanvasElement[] = [];
  private readonly stack = el("div.stack");

  constructor(recipe: number, tiers: number, pixels: number) {
    const tierHeight = Math.min(0.19, 1.05 / tiers);
    const height = STAND_HEIGHT + tiers * tierHeight + TOPPER;
    const put = (canvas: HTMLCanvasElement, bottom: number) => {
      const width = canvas.width / pixels;
      canvas.style.cssText = `width: ${width * 100}%; left: ${50 - width * 50}%; bottom: ${(bottom / height) * 100}%`;
      return canvas;
    };
    for (let tier = 0; tier < tiers; tier++) {
      const width = Math.round((WIDEST - ((WIDEST - NARROWEST) * tier) / (tiers - 1)) * pixels);
      const canvas = paintCakeTier(recipe, width, Math.round(tierHeight * pixels), tier);
      this.pieces.push(put(canvas, STAND_HEIGHT + tier * tierHeight - 0.005));
    }
    this.pieces.push(put(paintCakeTopper(Math.round(TOPPER * pixels)), height - TOPPER - 0.02));
    this.stack.append(...this.pieces);
    this.element.style.setProperty("--shape", `${1 / height}`);
    this.element.append(put(paintCakeStand(pixels), 0), this.stack);
  }

  unbuild(): void {
    for (const piece of this.pieces) piece.classList.add("planned");
  }

  /** Drops a piece into place, counting from 1. */
  lower(position: number): Promise<void> {
    const piece = this.pieces[position - 1];
    piece.classList.remove("planned");
    return clock.tween(420, (t) => {
      piece.style.opacity = `${Math.min(1, t * 5)}`;
      if (!reducedMotion()) piece.style.translate = `0 ${(Easing.Bounce.Out(t) - 1) * 260}%`;
    });
  }

  /** Sways the tiers, each further than the one below, while the player waits to see. */
  wobble(tiers: number): Promise<void> {
    return clock.tween(620, (t) => {
      const sway = reducedMotion() ? 0 : Math.sin(t * 4 * Math.PI) * Math.sin(t * Math.PI);
      for (const [index, piece] of this.pieces.slice(0, tiers).entries()) {
        const lean = (sway * (index + 1) ** 1.5) / Math.sqrt(tiers);
        piece.style.transform = `translateX(${lean * 1.6}%) rotate(${lean * 0.9}deg)`;
      }
    });
  }

  /** The newest tier slides off. The ones that held stay, as their prizes do. */
  topple(tier: number): Promise<void> {
    const piece = this.pieces[tier - 1];
    const side = tier % 2 ? -1 : 1;
    return clock.tween(700, (t) => {
      piece.style.opacity = `${Math.min(1, (1 - t) * 5)}`;
      if (reducedMotion()) return;
      const drop = t ** 3 * (tier + 2) * 100;
      piece.style.transform = `translate(${side * t * 95}%, ${drop}%) rotate(${side * t * t * 130}deg)`;
    });
  }
}
