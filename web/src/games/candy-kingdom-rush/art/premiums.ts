import type { Brush } from "./brush";
import {
  BERRY,
  BLUSH,
  CHERRY,
  CREAM,
  GINGER,
  GOLD,
  LAMP,
  LIME,
  PINK,
  SKY,
  TEAL,
  TOMATO,
  WHITE,
} from "./palette";
import { arch, box, drum, oval, puff, star } from "./shapes";
import { bead, heart, jelly, pennant, pinwheel, sparkle, sprinkles, stripes } from "./trimmings";

const OLD_GOLD = "#b9761a";

function wheel(b: Brush, x: number, y: number, radius: number): void {
  b.paint(oval(x, y, radius), GOLD);
  b.paint(oval(x, y, radius * 0.68), CREAM, { ink: 0.5, shade: 0 });
  b.flat(star(x, y, radius * 0.7, 8, 0.3), OLD_GOLD);
  bead(b, x, y, 3, CHERRY);
}

/** The frilled foot of a macaron shell. */
function ruffle(b: Brush, y: number): void {
  b.paint(box(7, y - 3.5, 86, 7, 3.5), "#7fdccb", { ink: 0.75 });
  for (let x = 12; x < 90; x += 4.2)
    b.dot(x, y + b.random(-1.2, 1.2), b.random(0.6, 1.1), "#17857f", 0.7);
}

export function macaronCoach(b: Brush): void {
  const springs = "M8 62C0 62 3 76 16 76L84 76C97 76 100 62 92 62";
  b.pipe(springs, 5, b.inkColour);
  b.pipe(springs, 2.4, GOLD);
  b.paint("M41 19L38 6L45 11L50 3L55 11L62 6L59 19Z", GOLD, { ink: 0.8 });
  b.paint("M11 58L89 58C90 86 10 86 11 58", TEAL, { ink: 1.15 });
  b.paint(box(12, 46, 76, 13, 6), CREAM, { ink: 0.7 });
  ruffle(b, 60);
  b.paint("M10 44C8 7 92 7 90 44Z", TEAL, {
    ink: 1.15,
    inside: () => b.bleed(36, 28, 26, "#b6f5d8", 0.7),
  });
  ruffle(b, 43);
  b.shine("M18 35Q22 24 36 21", 2);
  b.paint(arch(50, 73, 14, 45), GOLD, { ink: 0.9 });
  b.paint(arch(50, 55, 9.5, 22), BERRY, { ink: 0.6 });
  b.paint("M41 53L41 42Q42 34 50 33Q50 45 41 53", PINK, { ink: 0.4 });
  b.paint("M59 53L59 42Q58 34 50 33Q50 45 59 53", PINK, { ink: 0.4 });
  b.paint("M50 70C39 62 46 56 50 61C54 56 61 62 50 70", CHERRY, { ink: 0.4 });
  for (const x of [22, 30, 70, 78]) b.dot(x, 37 - (Math.abs(x - 50) < 25 ? 1 : 0), 1.7, LAMP);
  wheel(b, 24, 81, 15);
  wheel(b, 76, 81, 15);
}

export function cupcakeTower(b: Brush): void {
  const frosting = "#fb8a4a";
  b.paint("M16 66L24 93Q50 101 76 93L84 66Z", "#4a7fd0", {
    ink: 1.15,
    inside: () => b.pipe("M24 68L31 96M37 70L41 98M63 70L59 98M76 68L69 96", 4.4, CREAM, 0.9),
  });
  b.paint("M22 88Q50 96 78 88L76 94Q50 101 24 94Z", GOLD, { ink: 0.7 });
  b.paint(arch(50, 96, 9, 18), GOLD, { ink: 0.7 });
  b.paint(arch(50, 96, 5.2, 14), BERRY, { ink: 0.5 });
  b.paint(puff(50, 54, 36, 15, 9, 0.14), CREAM, { shade: 0.26 });
  b.paint(
    "M17 56C3 57 3 74 16 73Q24 81 33 75Q41 82 50 76Q59 82 67 75Q76 81 84 73C97 74 97 57 83 56Q76 62 68 58Q59 65 50 60Q41 65 32 58Q24 62 17 56",
    frosting,
    { ink: 1.1, shade: 0.24 },
  );
  b.shine("M10 66Q10 61 15 60M25 65Q29 64 32 62", 1.2);
  sprinkles(b, [20, 65, 60, 7], 12, 3, [WHITE, LAMP, SKY]);
  pennant(b, 50, 21, 0.98, CHERRY);
  b.paint(drum(50, 30, 15, 20, 2.5), frosting, { shade: 0.2 });
  b.paint("M35 22Q46 18 50 12Q54 18 65 22L65 27L35 27Z", "#4a7fd0", { ink: 0.9 });
  b.paint("M29 20L37 21L37 26L45 27L45 22L55 22L55 27L63 26L63 21L71 20L69 32Q50 38 31 32Z", GOLD);
  b.paint(arch(50, 50, 4.6, 11), LAMP, { ink: 0.55 });
  bead(b, 27, 46, 3.6, CHERRY);
  bead(b, 73, 46, 3.6, CHERRY);
}

export function gingerbreadKnight(b: Brush): void {
  b.paint(
    "M48 17C46 0 72 -1 84 10Q78 10 77 12Q88 17 87 28Q80 21 74 22Q76 26 74 30C68 18 58 15 54 19Z",
    CHERRY,
  );
  b.ink("M55 11Q66 6 76 16", 0.5);
  b.at(15, 63, 1, -0.1, () => {
    b.paint("M-4.5 0L-4.5 -38L0 -48L4.5 -38L4.5 0Z", WHITE, {
      ink: 0.9,
      inside: () => stripes(b, [-6, -48, 12, 48], 9, CHERRY),
    });
    b.paint(box(-10, -3, 20, 5.5, 2.5), GOLD, { ink: 0.8 });
  });
  b.paint(
    "M38 55L17 61C7 64 10 77 19 74L33 71L26 87C22 98 38 101 42 92L48 83L54 92C59 101 74 97 69 86L63 70L74 66L60 55Z",
    GINGER,
    { ink: 1.15 },
  );
  b.pipe("M29 86L32 89L36 87L39 90M56 89L59 86L63 88L66 85M22 63L20 66L24 68L22 71", 1.7, WHITE);
  bead(b, 47, 67, 3, LIME);
  bead(b, 47, 76, 3, CHERRY);
  b.paint(oval(48, 41, 22, 20), "#d68f48", { ink: 1.1, shade: 0.1 });
  b.paint("M24 46C19 5 77 5 72 46L66 48L65 34Q48 29 31 34L30 48Z", "#bfcbdc", { ink: 1.05 });
  b.paint("M23 29Q48 19 73 29L73 36Q48 27 23 36Z", GOLD, { ink: 0.8 });
  bead(b, 48, 27, 3.4, SKY);
  b.shine("M32 23Q37 17 45 17", 1.2);
  for (const side of [-1, 1]) {
    b.dot(48 + side * 12, 49, 3.4, "#f0626a", 0.7);
    b.dot(48 + side * 8, 42, 3, b.inkColour);
    b.dot(47.2 + side * 8, 41, 1.1, WHITE);
  }
  b.pipe("M41 50Q48 57 55 50", 2.4, WHITE);
  b.paint("M61 56Q71 57 78 51Q85 57 96 56C98 76 89 87 78 92C67 87 59 76 61 56", GOLD);
  b.paint("M66 61Q73 61 78 57Q84 61 91 61C91 74 86 82 78 86C70 82 66 74 66 61", "#3f7fd0", {
    ink: 0.5,
  });
  b.flat(star(78.5, 71, 8.5), CREAM);
}

export function sugarCrown(b: Brush): void {
  b.paint("M17 62C4 16 96 16 83 62Z", TOMATO, {
    inside: () => b.bleed(40, 36, 22, "#f2707c", 0.8),
  });
  b.paint(
    "M17 78L8 33Q20 54 29 52Q32 44 28 28L39 50Q47 42 50 17Q53 42 61 50L72 28Q68 44 71 52Q80 54 92 33L83 78Z",
    GOLD,
    {
      ink: 1.15,
      shade: 0.1,
      inside: () => b.bleed(42, 56, 28, "#fff3a6", 0.9),
    },
  );
  b.ink("M15 50Q22 60 30 58M85 50Q78 60 70 58M36 57Q44 53 47 44M64 57Q56 53 53 44", 0.55, OLD_GOLD);
  bead(b, 9, 30, 6, PINK);
  bead(b, 91, 30, 6, PINK);
  bead(b, 28, 25, 5.5, SKY);
  bead(b, 72, 25, 5.5, SKY);
  heart(b, 50, 12.5, 0.92, CHERRY);
  jelly(b, 28, 72, 0.62, LIME);
  jelly(b, 72, 72, 0.62, LIME);
  b.paint(drum(50, 74, 35, 11, 4), "#eba626");
  pinwheel(b, 50, 63, 10.5);
  b.paint("M14 82Q50 92 86 82C94 84 92 92 84 93Q50 101 16 93C8 92 6 84 14 82", WHITE);
  for (let i = -2; i <= 2; i++) bead(b, 50 + i * 14, 92 - i * i * 0.9, 2.3, i % 2 ? BLUSH : BERRY);
  b.shine("M20 77Q30 81 40 81", 1);
  sparkle(b, 78, 56, 7);
}
