/** A tile as it is shown. Distances are in cells. */

export const SIDE = 10;
/** Each is [row, column]. */
export type Cells = number[][];

export class Tile {
  /** What a wild has adopted, or what an expansion has laid over this tile. */
  countsAs: string | null = null;
  shocked = false;
  /** How far below its cell it is. */
  drop = 0;
  squash = 0;
  scale = 1;
  flash = 0;
  lift = 0;

  constructor(
    public symbol: string,
    public row: number,
    readonly column: number,
  ) {}

  get colour(): string {
    return this.countsAs ?? this.symbol;
  }

  get x(): number {
    return this.column + 0.5;
  }

  get y(): number {
    return this.row + 0.5 + this.drop;
  }
}
