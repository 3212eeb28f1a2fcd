/** The navy platform, its orange ring, and the beam of light that falls on them. */
import {
  AdditiveBlending,
  CircleGeometry,
  Color,
  Group,
  MathUtils,
  Mesh,
  MeshBasicMaterial,
  MeshLambertMaterial,
  MeshPhongMaterial,
  PlaneGeometry,
} from "three";
import { glowRing, hoop, laidFlat, softShadow, turned } from "../../scene/floor";
import { fillCircle, type Pen, painted, roundGradient, shaded, TURN } from "../../scene/textures";

export const FLOOR = -1.25;
export const RING_RADIUS = 2.3;
const RADIUS = 3.5;
const ORANGE = new Color(0xff8a10);
const WHITE_HOT = new Color(0xfff4c8);

/** Turned metal under a pool of light, engraved like a dial. */
function paintTop(pen: Pen): void {
  pen.translate(512, 512);
  const pool = ["#34477c", "#2d3e6f", "#1f2c55", "#131c3a", "#0c1229"];
  fillCircle(pen, 0, 0, 730, roundGradient(pen, 0, 0, 512, pool));
  const groove = (radius: number, width: number, colour: string) => {
    pen.lineWidth = width;
    pen.strokeStyle = colour;
    pen.beginPath();
    pen.arc(0, 0, radius, 0, TURN);
    pen.stroke();
  };
  for (let radius = 8; radius < 512; radius += 5) {
    groove(radius, 2, `rgb(170 195 255 / ${Math.random() * 0.035})`);
  }
  for (const radius of [300, 376, 470]) {
    groove(radius, 4, "#04071499");
    groove(radius + 3, 1.5, "#9db6ff30");
  }
  pen.fillStyle = "#9db6ff48";
  for (let tick = 0; tick < 72; tick++) {
    pen.rotate(TURN / 72);
    pen.fillRect(392, -1.5, tick % 6 === 5 ? 44 : 18, 3);
  }
}

function beam(): Mesh {
  const map = shaded(96, (x, y) => {
    const down = (y + 1) / 2;
    const across = x / (0.22 + 0.76 * down);
    const rays = 0.9 + 0.06 * Math.sin(across * 9) + 0.04 * Math.sin(across * 21 + 1);
    const edge = 1 - MathUtils.smoothstep(Math.abs(across), 0.45, 1);
    const ends = MathUtils.smoothstep(down, 0, 0.15) * (1 - MathUtils.smoothstep(down, 0.3, 1.02));
    return [1, 1, 1, edge * rays * ends];
  });
  const material = new MeshBasicMaterial({
    map,
    color: 0x8fa8d8,
    opacity: 0.24,
    transparent: true,
    blending: AdditiveBlending,
    depthWrite: false,
  });
  const mesh = new Mesh(new PlaneGeometry(8.4, 8), material);
  mesh.position.set(0, 3.7, -1.9);
  return mesh;
}

export class Platform extends Group {
  private readonly ring = new MeshBasicMaterial();
  private readonly glow = glowRing(RING_RADIUS, 0.42, 0xff5a00);
  private readonly blaze = glowRing(RING_RADIUS, 1.2, ORANGE);
  private readonly scorch = softShadow(1.9, 0);

  constructor() {
    super();
    const map = painted(1024, 1024, paintTop);
    const top = new Mesh(
      laidFlat(new CircleGeometry(RADIUS, 96)),
      new MeshLambertMaterial({ map }),
    );
    top.receiveShadow = true;
    const outline = [
      [RADIUS + 0.5, -0.9],
      [RADIUS + 0.5, -0.42],
      [RADIUS + 0.44, -0.36],
      [RADIUS + 0.14, -0.36],
      [RADIUS + 0.12, -0.34],
      [RADIUS + 0.12, -0.06],
      [RADIUS + 0.06, 0.01],
      [RADIUS - 0.02, 0],
    ];
    const wall = new MeshPhongMaterial({ color: 0x111a38, specular: 0x36466e, shininess: 30 });
    const ring = new Mesh(hoop(RING_RADIUS, 0.02), this.ring);
    const trim = glowRing(RADIUS + 0.04, 0.07, 0x3c5cb0);
    for (const layer of [ring, trim, this.glow, this.blaze, this.scorch]) layer.position.y = 0.03;
    this.position.y = FLOOR;
    this.add(
      top,
      new Mesh(turned(outline), wall),
      ring,
      trim,
      this.glow,
      this.blaze,
      this.scorch,
      beam(),
    );
  }

  /** Both run from 0 to 1: the heat of the blast, and the mark that it leaves. */
  burn(heat: number, scorched: number): void {
    this.ring.color.lerpColors(ORANGE, WHITE_HOT, 0.2 + heat * 0.8);
    this.glow.material.opacity = 0.8 + heat * 0.2;
    this.blaze.material.opacity = heat * 0.85;
    this.blaze.visible = heat > 0;
    this.scorch.material.opacity = scorched * 0.8;
    this.scorch.visible = scorched > 0;
  }
}
