/** Neon-tube capitals, bent on a grid 8 wide and 12 high. */
import { el } from "../../ui/dom";

const RING = "M3 0h2q3 0 3 3v6q0 3-3 3H3q-3 0-3-3V3q0-3 3-3";
const BOWL = "M0 12V0h5q3 0 3 3v1q0 3-3 3H0";
const TUBES: Record<string, string> = {
  A: "M0 12V3q0-3 3-3h2q3 0 3 3v9M0 7.5h8",
  B: "M0 0h4.5q3 0 3 3t-3 3H0h5q3 0 3 3t-3 3H0z",
  C: "M8 0H3Q0 0 0 3v6q0 3 3 3h5",
  D: "M0 0h4q4 0 4 4v4q0 4-4 4H0z",
  E: "M8 0H0v12h8M0 6h6",
  F: "M8 0H0v12M0 6h6",
  G: "M7.5 0H3Q0 0 0 3v6q0 3 3 3h5V6H4.5",
  H: "M0 0v12M8 0v12M0 6h8",
  I: "M1 0h6M4 0v12M1 12h6",
  J: "M8 0v9q0 3-3 3H3q-3 0-3-3",
  K: "M0 0v12M8 0 3 6H0h3l5 6",
  L: "M0 0v12h7.5",
  M: "M0 12V0l4 7 4-7v12",
  N: "M0 12V0l8 12V0",
  O: RING,
  P: BOWL,
  Q: `${RING}M5 9l3 3.5`,
  R: `${BOWL}h4l4 5`,
  S: "M7.5 0H3Q0 0 0 3t3 3h2q3 0 3 3t-3 3H0",
  T: "M0 0h8M4 0v12",
  U: "M0 0v9q0 3 3 3h2q3 0 3-3V0",
  V: "M0 0l4 12L8 0",
  W: "M0 0v12l4-7 4 7V0",
  X: "M0 0l8 12M8 0 0 12",
  Y: "M0 0l4 6.5L8 0M4 6.5V12",
  Z: "M0 0h8L0 12h8",
  0: RING,
  1: "M1.5 2.5 4.5 0v12M1 12h7",
  2: "M.5 0H5q3 0 3 3T5 6H3Q0 6 0 9v3h8",
  3: "M0 0h5q3 0 3 3T5 6H2.5 5q3 0 3 3t-3 3H0",
  4: "M0 0v5q0 3 3 3h5M8 0v12",
  5: "M7.5 0H0v5.5h5q3 0 3 3.25T5 12H0",
  6: "M7 0H3Q0 0 0 3v6q0 3 3 3h2q3 0 3-3.25T5 5.5H0",
  7: "M0 0h8L3 12",
  8: "M3 6Q0 6 0 3t3-3h2q3 0 3 3T5 6H3Q0 6 0 9t3 3h2q3 0 3-3T5 6",
  9: "M1 12h4q3 0 3-3V3q0-3-3-3H3Q0 0 0 3.25T3 6.5h5",
};
const ADVANCE = 11.6;
const SVG = "http://www.w3.org/2000/svg";

function bend(word: string): SVGSVGElement {
  const svg = document.createElementNS(SVG, "svg");
  const width = word.length * ADVANCE;
  svg.setAttribute("viewBox", `-1.8 -1.5 ${width} 15`);
  svg.setAttribute("aria-hidden", "true");
  svg.style.width = `${width / 15}em`;
  for (const [index, letter] of [...word].entries()) {
    const path = svg.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("d", TUBES[letter]);
    path.setAttribute("transform", `translate(${index * ADVANCE})`);
  }
  return svg;
}

/** Text in tubes, and as text for readers. A title with other characters is set in plain type. */
export function neon(text: string): HTMLElement {
  const capitals = text.toUpperCase();
  if (!/^[A-Z\d ]+$/.test(capitals)) return el("span.neon.plain", {}, capitals);
  const words = capitals.split(" ").filter(Boolean).map(bend);
  return el("span.neon", {}, el("span.visually-hidden", {}, capitals), ...words);
}
