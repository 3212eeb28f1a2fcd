/** Clouds, embers and lightning, for a pen that is clipped to the storm. */
import { fade, MAGENTA, STORM } from "./palette";
import type { Box, Scene } from "./scene";
import { stamp } from "./sprites";

const CLOUDS = 14;
const EMBERS = 44;
const BOLT_STEP = 0.6;

/** From 0 to 1, and always the same for one `n`, so that the weather needs no state. */
function scatter(n: number): number {
  const wave = Math.sin(n * 127.1) * 43758.5453;
  return wave - Math.floor(wave);
}

/** The point a share of the way clockwise round a box, and `out` cells outside it. */
function around([x, y, width, height]: Box, share: number, out: number): [number, number] {
  let along = (share % 1) * 2 * (width + height);
  if (along < width) return [x + along, y - out];
  along -= width;
  if (along < height) return [x + width + out, y + along];
  along -= height;
  if (along < width) return [x + width - along, y + height + out];
  return [x - out, y + height - (along - width)];
}

function traceBolt({ pen, seconds }: Scene, zone: Box, reach: number): void {
  const points = Math.round((2 * (zone[2] + zone[3])) / BOLT_STEP);
  pen.beginPath();
  for (let point = 0; point < points; point++) {
    const sway = Math.sin(seconds * (3 + 5 * scatter(point)) + point * 2.4);
    pen.lineTo(...around(zone, point / points, reach * scatter(point + 0.5) * (1 + sway)));
  }
  pen.closePath();
}

export function drawWeather(scene: Scene, board: Box, zone: Box, surge: number): void {
  const { pen, sprites, seconds } = scene;
  pen.globalCompositeOperation = "lighter";
  pen.globalAlpha = 0.2;
  for (let cloud = 0; cloud < CLOUDS; cloud++) {
    const [x, y] = around(zone, cloud / CLOUDS + seconds * 0.018, 0);
    stamp(pen, sprites.glow(cloud % 2 ? STORM : MAGENTA), x, y, 1.6 + scatter(cloud));
  }
  for (let ember = 0; ember < EMBERS; ember++) {
    const risen = (scatter(ember + 0.3) + seconds * (0.05 + 0.07 * scatter(ember + 0.6))) % 1;
    const x = board[2] * scatter(ember) + 0.4 * Math.sin(seconds + ember);
    pen.globalAlpha = 0.7 * Math.sin(Math.PI * risen);
    stamp(pen, sprites.spark(STORM), x, board[3] * (1 - risen), 0.35 + 0.3 * scatter(ember + 0.9));
  }
  traceBolt(scene, zone, 0.34 + 0.5 * surge);
  pen.globalAlpha = 0.55 + 0.45 * surge;
  pen.lineJoin = "bevel";
  pen.strokeStyle = fade("#ff8ad8", 0.9);
  pen.lineWidth = Math.max(0.045, 0.8 / scene.cellPx);
  pen.stroke();
}
