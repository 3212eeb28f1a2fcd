import { dense, glaze, INK, WHITE } from "./palette";
import { blankSheet, grain, mottle, seeded } from "./paper";
import { bounds, oval, path, type Shape, shift, swell, TAU } from "./shapes";

/** A shape, or SVG path data for one. */
export type Outline = Shape | string;

interface Treatment {
  /** Weight of the ink line, as a multiple of the pen; 0 leaves the wash unlined. */
  ink?: number;
  /** Depth of the shadow on the lower right, as a fraction of the shape. */
  shade?: number;
  /** Paints a pattern, which is kept within the shape and lies under its shadow. */
  inside?: () => void;
}

const SHADOW_COAT = "#cdb4cf";
/** The width in pixels below which each effect cannot be seen, and is not worth its time. */
const VISIBLE_FROM = { shadow: 17, pooling: 36, blooms: 56 };

function toShape(outline: Outline): Shape {
  return typeof outline === "string" ? path(outline) : outline;
}

function trace(shape: Shape): Path2D {
  const traced = new Path2D();
  for (const point of shape) traced.lineTo(point[0], point[1]);
  traced.closePath();
  return traced;
}

/** Ink and watercolour on one sheet, lit from the upper left. */
export class Brush {
  readonly context: CanvasRenderingContext2D;
  /** Width of the ink line, in drawing units. */
  pen = 2;
  inkColour = INK;
  /** Applied to every colour, for distance and for dusk. */
  light: (colour: string) => string = (colour) => colour;
  private next = seeded(1);
  private pixelsPerUnit: number;
  private readonly blooms: CanvasPattern | null;

  constructor(width: number, height: number, pixelsPerUnit: number) {
    this.context = blankSheet(width, height);
    this.context.scale(pixelsPerUnit, pixelsPerUnit);
    this.context.lineJoin = "round";
    this.context.lineCap = "round";
    this.pixelsPerUnit = pixelsPerUnit;
    this.blooms = this.context.createPattern(mottle(), "repeat");
  }

  reseed(seed: number): void {
    this.next = seeded(seed);
  }

  random(low = 0, high = 1): number {
    return low + this.next() * (high - low);
  }

  /** Draws about a new origin. The pen grows more slowly than the drawing, as a real one would. */
  at(x: number, y: number, scale: number, turn: number, draw: () => void): void {
    const { context, pen, pixelsPerUnit, light, inkColour } = this;
    context.save();
    context.translate(x, y);
    context.rotate(turn);
    context.scale(scale, scale);
    this.pen /= Math.sqrt(scale);
    this.pixelsPerUnit *= scale;
    draw();
    context.restore();
    Object.assign(this, { pen, pixelsPerUnit, light, inkColour });
  }

  within(outline: Outline, draw: () => void): void {
    this.context.save();
    this.context.clip(trace(toShape(outline)));
    draw();
    this.context.restore();
  }

  /** One even coat. */
  flat(outline: Outline, colour: string, alpha = 1): void {
    this.fill(trace(toShape(outline)), this.light(colour), alpha);
  }

  dot(x: number, y: number, radius: number, colour: string, alpha = 1): void {
    const disc = new Path2D();
    disc.arc(x, y, radius, 0, TAU);
    this.fill(disc, this.light(colour), alpha);
  }

  /** One transparent coat, with the darker rim that it leaves as it dries. */
  wash(outline: Outline, colour: string, alpha = 0.5): void {
    const wet = trace(this.wobble(toShape(outline), this.pen * 0.5));
    const lit = this.light(colour);
    this.fill(wet, lit, alpha);
    this.rim(wet, dense(lit, 1.5), this.hairline(), alpha * 0.6);
  }

  /** Colour dropped into wet paper, fading to nothing. It ignores the light, so it can glow. */
  bleed(x: number, y: number, radius: number, colour: string, alpha: number): void {
    const fade = this.context.createRadialGradient(x, y, 0, x, y, radius);
    fade.addColorStop(0, colour);
    fade.addColorStop(0.45, `${colour}88`);
    fade.addColorStop(1, `${colour}00`);
    this.fill(trace(oval(x, y, radius)), fade, alpha);
  }

  /** A finished object: graded wash, pattern, shadow glazes, blooms, pooled edge and ink line. */
  paint(outline: Outline, colour: string, { ink = 1, shade = 0.16, inside }: Treatment = {}): void {
    const shape = toShape(outline);
    const [x, y, width, height] = bounds(shape);
    const girth = Math.min(width, height);
    const lit = this.light(colour);
    const pooled = dense(glaze(lit, "#f6ebee"), 1.7);
    const slip = this.pen * 0.22;
    const loose = this.wobble(shift(shape, slip, slip), Math.min(this.pen * 0.45, girth * 0.04));
    const wet = trace(loose);
    const graded = this.context.createLinearGradient(
      x + width * 0.3,
      y,
      x + width * 0.6,
      y + height,
    );
    graded.addColorStop(0, dense(lit, 0.62));
    graded.addColorStop(0.5, lit);
    graded.addColorStop(1, dense(lit, 1.15));
    const pixels = girth * this.pixelsPerUnit;
    if (pixels < VISIBLE_FROM.shadow && !inside) {
      this.fill(trace(shape), graded, 1);
    } else {
      this.context.save();
      this.context.clip(wet);
      this.cover(graded, 1);
      inside?.();
      const large = pixels > VISIBLE_FROM.pooling;
      if (shade && large) this.shadow(loose, girth * shade * 1.25, pooled);
      if (shade)
        this.shadow(loose, girth * shade * (large ? 0.6 : 1.1), glaze(pooled, SHADOW_COAT));
      if (pixels > VISIBLE_FROM.blooms)
        this.bloom(girth > 100 ? 0.6 : 1, Math.min(1.6, 0.4 + girth / 150));
      if (large) this.rim(wet, pooled, Math.min(girth * 0.2, this.pen * 3), 0.22);
      if (!ink) this.rim(wet, pooled, this.hairline(), 0.6);
      this.context.restore();
    }
    if (ink) this.ink(shape, ink);
  }

  /** Backruns over everything within the current clip. */
  bloom(alpha: number, scale: number): void {
    if (!this.blooms) return;
    this.blooms.setTransform(
      new DOMMatrix([scale, 0, 0, scale, this.random(0, 200), this.random(0, 200)]),
    );
    this.context.imageSmoothingEnabled = false;
    // Overlay deepens a wash towards its own pigment, where plain black would only grey it.
    this.context.globalCompositeOperation = "overlay";
    this.cover(this.blooms, alpha);
    this.context.globalCompositeOperation = "source-over";
  }

  /** A nib line, heavier on the shaded side of a closed shape and tapered on an open one. */
  ink(outline: Outline, weight = 1, colour = this.inkColour, alpha = 0.94): void {
    const strokes = typeof outline === "string" ? outline.split(/(?=M)/).map(path) : [outline];
    const half = (this.pen * weight) / 2;
    for (const stroke of strokes) {
      const first = stroke[0];
      const last = stroke[stroke.length - 1];
      const closed = Math.hypot(first[0] - last[0], first[1] - last[1]) < 0.01;
      const phase = this.random(0, TAU);
      const line = swell(this.wobble(stroke, Math.min(half, this.pen) * 0.3), (t, normal) => {
        const along = t * stroke.length + phase * 9;
        const pressure = 0.92 + 0.24 * Math.sin(along * 0.37) + 0.13 * Math.sin(along * 1.13);
        const form = closed
          ? 1 + 0.22 * (normal[0] + normal[1])
          : 0.35 + 0.75 * Math.sqrt(Math.sin(t * 3.14));
        return half * pressure * form;
      });
      this.fill(trace(line), this.light(colour), alpha);
    }
  }

  /** A round-ended line of even width: piping, stripes and lettering. */
  pipe(data: string, width: number, colour: string, alpha = 1): void {
    this.rim(new Path2D(data), this.light(colour), width, alpha);
  }

  /** Paper left bare where the light strikes. */
  shine(outline: Outline, weight = 1.6): void {
    this.ink(outline, weight, WHITE, 0.88);
  }

  /** Short parallel pen strokes, strung along a path. */
  hatch(spine: Outline, length: number, colour = this.inkColour): void {
    const strokes = new Path2D();
    for (const [x, y] of toShape(spine)) {
      const reach = length * this.random(0.25, 0.5);
      strokes.moveTo(x - reach * 0.7, y + reach);
      strokes.lineTo(x + reach * 0.7, y - reach);
    }
    this.rim(strokes, this.light(colour), this.pen * 0.33, 0.5);
  }

  /** Calls `draw` at `count` points spread evenly, but not regularly, over a rectangle. */
  scatter(area: number[], count: number, draw: (x: number, y: number, i: number) => void): void {
    const [left, top, width, height] = area;
    const start = this.random();
    for (let i = 0; i < count; i++) {
      const across = (start + i * 0.7549 + this.random(0, 0.07)) % 1;
      const down = (start + i * 0.5698 + this.random(0, 0.07)) % 1;
      draw(left + across * width, top + down * height, i);
    }
  }

  /** Presses the paper's grain into whatever has been painted, and hands over the sheet. */
  finish(strength = 1): HTMLCanvasElement {
    const { context } = this;
    context.resetTransform();
    context.globalCompositeOperation = "source-atop";
    context.globalAlpha = strength;
    const tooth = grain();
    for (let y = 0; y < context.canvas.height; y += tooth.height) {
      for (let x = 0; x < context.canvas.width; x += tooth.width) context.drawImage(tooth, x, y);
    }
    context.globalCompositeOperation = "source-over";
    context.globalAlpha = 1;
    return context.canvas;
  }

  /** Covers everything within the current clip. */
  cover(style: string | CanvasGradient | CanvasPattern, alpha: number): void {
    this.context.globalAlpha = alpha;
    this.context.fillStyle = style;
    this.context.fillRect(-4000, -4000, 8000, 8000);
  }

  /** A crescent: the shape, less a copy of itself moved towards the light. */
  private shadow(shape: Shape, depth: number, colour: string): void {
    const crescent = trace(this.wobble(shift(shape, -depth * 0.8, -depth), depth * 0.14));
    crescent.rect(-4000, -4000, 8000, 8000);
    this.fill(crescent, colour, 0.32, "evenodd");
  }

  /** About a pixel: at or under that, browsers stroke by a much quicker route. */
  private hairline(): number {
    return 0.99 / this.pixelsPerUnit;
  }

  private wobble(shape: Shape, amount: number): Shape {
    const phase = this.random(0, TAU);
    // A broad pen wanders more slowly than a fine one.
    const pace = Math.min(1, 3.5 / this.pen ** 2);
    return shape.map(([x, y]) => [
      x + amount * Math.sin((y * 0.31 + x * 0.13) * pace + phase),
      y + amount * Math.sin((x * 0.27 - y * 0.11) * pace + phase * 2),
    ]);
  }

  private fill(
    area: Path2D,
    style: string | CanvasGradient,
    alpha: number,
    rule: CanvasFillRule = "nonzero",
  ): void {
    this.context.globalAlpha = alpha;
    this.context.fillStyle = style;
    this.context.fill(area, rule);
  }

  private rim(edge: Path2D, colour: string, width: number, alpha: number): void {
    this.context.globalAlpha = alpha;
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke(edge);
  }
}

/** A square sheet, drawn on in units of a hundredth of its side. */
export function paintSquare(
  size: number,
  draw: (brush: Brush) => void,
  grainStrength = 1,
): HTMLCanvasElement {
  const brush = new Brush(size, size, size / 100);
  draw(brush);
  return brush.finish(grainStrength);
}
