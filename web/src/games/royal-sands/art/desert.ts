/** The still part of the night: stars, a crescent moon, and a palace among the dunes. */
import { el } from "../../../ui/dom";

const GROUND = 300;

/** A tower with an onion dome and a finial. */
function tower(x: number, half: number, height: number, bulge = 1.25): string {
  const top = GROUND - height;
  const swell = half * bulge;
  const tip = top - swell * 2.1;
  return `<path d="M${x - half} ${GROUND}V${top + 6}h-3v-6h${half * 0.3 + 3}
    C${x - swell * 1.6} ${top - swell * 1.1} ${x - swell * 0.2} ${top - swell * 1.4} ${x - 1} ${tip}
    l1 -14l1 14C${x + swell * 0.2} ${top - swell * 1.4} ${x + swell * 1.6} ${top - swell * 1.1} ${x + half * 0.7} ${top}
    h${half * 0.3 + 3}v6h-3V${GROUND}z"/>`;
}

function arch(x: number, up: number, half: number): string {
  const side = half * 2.2;
  return `<path d="M${x - half} ${GROUND - up}v${-side}q0 ${-half} ${half} ${-half * 1.6}q${half} ${half * 0.6} ${half} ${half * 1.6}v${side}z"/>`;
}

const mirrored = (half: string) => `${half}<g transform="scale(-1 1)">${half}</g>`;

function palace(): string {
  const wing = `${tower(72, 19, 92)}${tower(118, 6, 168, 1.5)}${tower(152, 13, 62)}
    <path d="M0 300V228h118v26h56v46zM108 176h20l-4 8h-12z"/>`;
  const windows = [arch(24, 84, 4), arch(72, 62, 5), arch(118, 138, 2.2), arch(152, 36, 3.5)];
  const arcade = [40, 58, 76, 94].map((x) => arch(x, 26, 4));
  return `<g fill="url(#stone)" stroke="#ffd98a" stroke-opacity=".45">${mirrored(wing)}${tower(0, 42, 118, 1.15)}</g>
    <g fill="#ffc861">${mirrored([...windows, ...arcade].join(""))}${arch(0, 84, 4)}${arch(0, 14, 14)}</g>`;
}

function palm(x: number, y: number, size: number, lean: number): string {
  const fronds = [-165, -130, -95, -55, -15, 20].map(
    (angle) =>
      `<path transform="translate(14 -100) rotate(${angle}) scale(1 ${angle < -90 ? -1 : 1})" d="M0 0Q32-20 60 10Q32-4 0 0z"/>`,
  );
  return `<g transform="translate(${x} ${y}) scale(${size * lean} ${size})"><path d="M-5 0Q-2-60 12-100h4Q6-55 5 0z"/>${fronds.join("")}</g>`;
}

function gradient(id: string, top: string, bottom: string): string {
  return `<linearGradient id="${id}" x2="0" y2="1"><stop stop-color="${top}"/><stop offset="1" stop-color="${bottom}"/></linearGradient>`;
}

function dune(fill: string, crest: string): string {
  return `<path fill="url(#${fill})" stroke="#ffcf8a" stroke-opacity=".3" d="M-10 430V${crest}V430z"/>`;
}

function stars(): string {
  // Multiples of irrational numbers scatter evenly, and the same way on every visit.
  const star = (_: unknown, n: number) =>
    `<circle cx="${((n * n * 0.618034) % 1) * 100}%" cy="${((n * 0.754878) % 1) * 78}%" r="${0.5 + (n % 4) * 0.25}" opacity="${0.25 + (n % 5) * 0.13}"/>`;
  return Array.from({ length: 130 }, star).join("");
}

export function desert(): HTMLElement {
  const element = el("div.desert", { "aria-hidden": "true" });
  element.innerHTML = `
    <svg class="stars" fill="#dfe8ff">${stars()}</svg>
    <svg class="moon" viewBox="0 0 100 100"><path fill="#fff1c9" d="M58 6a45 45 0 1 0 34 62A37 37 0 0 1 58 6z"/></svg>
    <svg class="palace" viewBox="-190 40 380 260">${palace()}</svg>
    <svg class="dunes" viewBox="0 0 1600 420" preserveAspectRatio="xMidYMax slice">
      ${gradient("stone", "#5b41b0", "#1c1450")}${gradient("far", "#5d3585", "#1e1450")}
      ${gradient("middle", "#38226e", "#110d38")}${gradient("near", "#1d1550", "#070620")}
      ${dune("far", "150Q200 110 420 160T860 150T1260 130Q1420 70 1610 140")}
      ${dune("middle", "230Q160 170 380 235T820 240T1240 235Q1440 170 1610 215")}
      <g fill="#0b082b">${palm(1370, 300, 1.9, -1)}${palm(1410, 305, 1.35, 1)}${palm(1290, 310, 0.95, -1)}</g>
      ${dune("near", "290Q260 350 560 310T1080 320Q1360 250 1610 310")}
    </svg>`;
  return element;
}
