/** A stack of clay chips with gold rings. It grows and shrinks a chip at a time. */
import {
  type BufferGeometry,
  Group,
  InstancedMesh,
  MathUtils,
  MeshPhongMaterial,
  Object3D,
} from "three";
import { hoop, softShadow, turned } from "../../scene/floor";
import { fillCircle, type Pen, painted, TURN } from "../../scene/textures";

const RADIUS = 0.46;
const THICKNESS = 0.092;
const PILE_HEIGHT = 14;
/** In the order that they fill, with +x away from the middle of the table. */
const PILES = [
  { x: 0, z: 0.5 },
  { x: 0.52, z: -0.3 },
  { x: -0.48, z: -0.33 },
];
const MOST = PILES.length * PILE_HEIGHT;
const DROP_HEIGHT = 0.7;
const SHORTEST_CHANGE_MS = 170;
const LONGEST_CHANGE_MS = 650;

/** The room that a full stack needs. */
export const STACK = { radius: 1, height: PILE_HEIGHT * THICKNESS };

/** Mapped from above, so that the spots on the face run on down the edge. */
function chipGeometry(): BufferGeometry {
  const [edge, half] = [RADIUS - 0.018, THICKNESS / 2];
  const outline = [
    [edge, -half],
    [RADIUS, -half + 0.022],
    [RADIUS, half - 0.022],
    [edge, half - 0.004],
    [edge - 0.02, half - 0.004],
    [0, half - 0.004],
  ];
  const geometry = turned(outline, 32);
  const { position, uv } = geometry.attributes;
  const across = (distance: number) => 0.5 + (distance / RADIUS) * 0.48;
  for (let vertex = 0; vertex < uv.count; vertex++) {
    uv.setXY(vertex, across(position.getX(vertex)), across(-position.getZ(vertex)));
  }
  return geometry;
}

function paintChip(pen: Pen, clay: string, inlay: string): void {
  const ring = (radius: number, width: number, colour: string, dashes = 0, share = 0) => {
    const period = (TURN * radius) / dashes;
    pen.setLineDash(dashes ? [period * share, period * (1 - share)] : []);
    pen.lineWidth = width;
    pen.strokeStyle = colour;
    pen.beginPath();
    pen.arc(0, 0, radius, 0, TURN);
    pen.stroke();
  };
  pen.translate(128, 128);
  fillCircle(pen, 0, 0, 200, clay);
  ring(116, 40, "#f4f1e8", 6, 0.3);
  ring(87, 3, "#ffffffb0", 24, 0.5);
  fillCircle(pen, 0, 0, 74, inlay);
  ring(74, 6, "#f4c552");
  pen.fillStyle = "#f8d77a";
  pen.beginPath();
  for (let point = 0; point < 10; point++) {
    const [reach, angle] = [point % 2 ? 20 : 48, (point * TURN) / 10];
    pen.lineTo(reach * Math.sin(angle), -reach * Math.cos(angle));
  }
  pen.fill();
}

const gold = new MeshPhongMaterial({ color: 0xd9a232, emissive: 0x2a1c04, specular: 0xffe9b0 });
const pose = new Object3D();

export class ChipStack extends Group {
  /** Called as each added chip lands. */
  onLand = (): void => {};
  private readonly chips: InstancedMesh;
  private readonly rings = new InstancedMesh(
    hoop(RADIUS - 0.016, 0.01, 32).translate(0, THICKNESS / 2 - 0.012, 0),
    gold,
    MOST,
  );
  private readonly shadows = PILES.map(() => softShadow(RADIUS * 1.75, 0.7));
  private readonly untidiness = Array.from({ length: MOST * 3 }, () => Math.random() - 0.5);
  private shown = 0;
  private wanted = 0;
  private chipsPerMs = 0;

  /** `side` is -1 on the left and 1 on the right. */
  constructor(
    private readonly side: number,
    clay: string,
    inlay: string,
  ) {
    super();
    const map = painted(256, 256, (pen) => paintChip(pen, clay, inlay));
    const material = new MeshPhongMaterial({ map, specular: 0x222222, shininess: 40 });
    this.chips = new InstancedMesh(chipGeometry(), material, MOST);
    this.rings.instanceMatrix = this.chips.instanceMatrix;
    this.chips.frustumCulled = this.rings.frustumCulled = false;
    this.add(this.chips, this.rings, ...this.shadows);
  }

  get changing(): boolean {
    return this.shown !== this.wanted;
  }

  setCount(count: number, atOnce: boolean): void {
    if (count !== this.wanted) {
      const change = Math.abs(count - this.shown);
      this.chipsPerMs = Math.max(1 / SHORTEST_CHANGE_MS, change / LONGEST_CHANGE_MS);
    }
    this.wanted = count;
    if (atOnce) this.shown = count;
  }

  /** `sway` is the idle motion, from -1 to 1. */
  update(elapsedMs: number, sway: number): void {
    const landed = Math.floor(this.shown);
    const most = this.chipsPerMs * elapsedMs;
    this.shown = MathUtils.clamp(this.wanted, this.shown - most, this.shown + most);
    if (Math.floor(this.shown) > landed) this.onLand();

    // A lone pile stands in the middle of its spot, and steps forward to make room for a second.
    const spread = MathUtils.clamp(this.shown - PILE_HEIGHT, 0, 1);
    this.chips.count = this.rings.count = Math.ceil(this.shown);
    for (let chip = 0; chip < this.chips.count; chip++) {
      const { x, z } = PILES[Math.floor(chip / PILE_HEIGHT)];
      const arrival = Math.min(this.shown - chip, 1);
      const height = ((chip % PILE_HEIGHT) + 0.5) * THICKNESS + DROP_HEIGHT * (1 - arrival ** 2);
      const nudge = (axis: number) => this.untidiness[chip * 3 + axis];
      pose.position.set(
        this.side * x + nudge(0) * 0.04,
        height + (sway + 1) * 0.006,
        z * spread + nudge(1) * 0.04,
      );
      pose.rotation.y = nudge(2) * 0.8 + sway * 0.12;
      pose.scale.setScalar(Math.min(arrival * 4, 1));
      pose.updateMatrix();
      this.chips.setMatrixAt(chip, pose.matrix);
    }
    this.chips.instanceMatrix.needsUpdate = true;
    for (const [pile, shadow] of this.shadows.entries()) {
      const { x, z } = PILES[pile];
      shadow.position.set(this.side * x + 0.06, 0.012, z * spread + 0.08);
      shadow.visible = this.shown > pile * PILE_HEIGHT + 0.5;
    }
  }
}
