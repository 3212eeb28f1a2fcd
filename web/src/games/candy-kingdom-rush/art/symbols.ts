import { type Brush, paintSquare } from "./brush";
import { BERRY, CHERRY, GINGER, GOLD, LIME, PINK, SKY, TEAL, VIOLET } from "./palette";
import { cupcakeTower, gingerbreadKnight, macaronCoach, sugarCrown } from "./premiums";
import { allsort, gumdrop, jellyBean, peppermint, rockCandy, toffee } from "./regulars";
import { jesterHat, royalCake, sugarKey } from "./specials";

export type SymbolCode =
  "1" | "2" | "3" | "4" | "5" | "6" | "A" | "B" | "C" | "D" | "W" | "S" | "X";

const PAINTERS: Record<SymbolCode, (brush: Brush) => void> = {
  1: gumdrop,
  2: peppermint,
  3: toffee,
  4: jellyBean,
  5: allsort,
  6: rockCandy,
  A: macaronCoach,
  B: cupcakeTower,
  C: gingerbreadKnight,
  D: sugarCrown,
  W: jesterHat,
  S: sugarKey,
  X: royalCake,
};

export const SYMBOL_COLOURS: Record<SymbolCode, string> = {
  1: LIME,
  2: CHERRY,
  3: GOLD,
  4: SKY,
  5: PINK,
  6: VIOLET,
  A: TEAL,
  B: "#fb8a4a",
  C: GINGER,
  D: GOLD,
  W: CHERRY,
  S: BERRY,
  X: PINK,
};

export function paintSymbol(code: SymbolCode, size: number): HTMLCanvasElement {
  return paintSquare(size, PAINTERS[code]);
}
