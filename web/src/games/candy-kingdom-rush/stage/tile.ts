/** One symbol on the board, with the glow behind it. */
import { Container, Sprite, type Texture } from "pixi.js";
import type { SymbolCode } from "../art";

export class Tile extends Container {
  private readonly glow: Sprite;
  private readonly face = new Sprite({ anchor: 0.5 });

  constructor(
    readonly code: SymbolCode,
    texture: Texture,
    glow: Texture,
  ) {
    super();
    this.glow = new Sprite({ texture: glow, anchor: 0.5, width: 1.7, height: 1.7, tint: 0xffc629 });
    this.addChild(this.glow, this.face);
    this.dress(texture);
    this.shine(0);
  }

  dress(texture: Texture): void {
    this.face.texture = texture;
    this.face.setSize(1);
  }

  /** Rows may be fractions, or outside the grid. */
  place(row: number, column: number): void {
    this.position.set(column + 0.5, row + 0.5);
  }

  shine(strength: number): void {
    this.glow.alpha = strength;
    this.glow.visible = strength > 0;
  }

  /** Flattens it against the cell's floor. Negative amounts stretch it. */
  squash(amount: number): void {
    this.scale.set(1 + amount, 1 - amount);
    this.y += amount / 2;
  }
}
