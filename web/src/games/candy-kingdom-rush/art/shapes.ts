export type Point = [x: number, y: number];
/** A closely sampled polyline, which the brush can wobble and vary in weight. */
export type Shape = Point[];

export const TAU = Math.PI * 2;

export function sample(steps: number, at: (t: number) => Point): Shape {
  return Array.from({ length: steps + 1 }, (_, i) => at(i / steps));
}

/** A line, quadratic or cubic: the Bernstein sum, without De Casteljau's scratch arrays. */
function bezier(controls: Point[], t: number): Point {
  const degree = controls.length - 1;
  const point: Point = [0, 0];
  for (let i = 0; i <= degree; i++) {
    let weight = i % degree ? degree : 1;
    for (let power = 0; power < degree; power++) weight *= power < i ? t : 1 - t;
    point[0] += controls[i][0] * weight;
    point[1] += controls[i][1] * weight;
  }
  return point;
}

/** Samples one SVG subpath of absolute M, L, Q, C and Z commands, each with its own letter. */
export function path(data: string): Shape {
  const points: Shape = [];
  for (const [, command, operands] of data.matchAll(/([MLQCZ])([^MLQCZ]*)/g)) {
    const numbers = operands.trim().split(" ").map(Number);
    const controls: Point[] = command === "Z" ? [points[0]] : [];
    for (let i = 1; i < numbers.length; i += 2) controls.push([numbers[i - 1], numbers[i]]);
    if (command === "M") {
      points.push(controls[0]);
      continue;
    }
    const from = points[points.length - 1];
    const [x, y] = controls[controls.length - 1];
    const span = Math.hypot(x - from[0], y - from[1]);
    const steps = Math.min(40, Math.ceil(span / 4) + (controls.length - 1) * 2);
    controls.unshift(from);
    for (let i = 1; i <= steps; i++) points.push(bezier(controls, i / steps));
  }
  return points;
}

function polar(x: number, y: number, steps: number, radii: (angle: number) => Point): Shape {
  return sample(steps, (t) => {
    const [rx, ry] = radii(t * TAU);
    return [x + Math.sin(t * TAU) * rx, y - Math.cos(t * TAU) * ry];
  });
}

export function oval(x: number, y: number, rx: number, ry = rx): Shape {
  return polar(x, y, Math.min(56, Math.ceil(10 + rx + ry)), () => [rx, ry]);
}

/** A scalloped oval: clouds, floss and piped cream. */
export function puff(
  x: number,
  y: number,
  rx: number,
  ry: number,
  lobes: number,
  dip = 0.2,
): Shape {
  return polar(x, y, lobes * 8, (angle) => {
    const swell = 1 - dip + dip * Math.abs(Math.sin((angle * lobes) / 2));
    return [rx * swell, ry * swell];
  });
}

export function star(x: number, y: number, radius: number, rays = 5, waist = 0.5): Shape {
  const corners = polar(x, y, rays * 2, (angle) => {
    const reach = Math.cos(angle * rays) > 0 ? radius : radius * waist;
    return [reach, reach];
  });
  return path(`M${corners.map((corner) => corner.join(" ")).join("L")}`);
}

export function box(x: number, y: number, width: number, height: number, round = 1): Shape {
  const right = x + width;
  const foot = y + height;
  return path(
    `M${x + round} ${y}L${right - round} ${y}Q${right} ${y} ${right} ${y + round}` +
      `L${right} ${foot - round}Q${right} ${foot} ${right - round} ${foot}` +
      `L${x + round} ${foot}Q${x} ${foot} ${x} ${foot - round}` +
      `L${x} ${y + round}Q${x} ${y} ${x + round} ${y}`,
  );
}

/** The side of a cylinder seen from a little above: its top and foot both sag. */
export function drum(x: number, top: number, half: number, height: number, sag: number): Shape {
  const foot = top + height;
  return path(
    `M${x - half} ${top}Q${x} ${top + sag * 2} ${x + half} ${top}L${x + half} ${foot}` +
      `Q${x} ${foot + sag * 2} ${x - half} ${foot}Z`,
  );
}

export function arch(x: number, foot: number, half: number, height: number): Shape {
  const top = foot - height;
  return path(
    `M${x - half} ${foot}L${x - half} ${top + half}Q${x - half} ${top} ${x} ${top}` +
      `Q${x + half} ${top} ${x + half} ${top + half}L${x + half} ${foot}Z`,
  );
}

/** A smooth curve that starts and ends on the outer points and is pulled towards the rest. */
export function curve(points: Point[]): Shape {
  const legs = points.slice(1, -1).map(([x, y], i) => {
    const [nextX, nextY] = points[i + 2];
    const reach = i === points.length - 3 ? 1 : 0.5;
    return `Q${x} ${y} ${x + (nextX - x) * reach} ${y + (nextY - y) * reach}`;
  });
  return path(`M${points[0].join(" ")}${legs.join("")}`);
}

/** The outline of a stroke along a spine, given its half-width at each point. */
export function swell(spine: Shape, half: (t: number, normal: Point) => number): Shape {
  const last = spine.length - 1;
  const outline: Shape = new Array(spine.length * 2);
  spine.forEach(([x, y], i) => {
    const before = spine[Math.max(0, i - 1)];
    const after = spine[Math.min(last, i + 1)];
    const dx = after[0] - before[0];
    const dy = after[1] - before[1];
    const length = Math.sqrt(dx * dx + dy * dy) || 1;
    const normal: Point = [dy / length, -dx / length];
    const reach = half(i / last, normal);
    outline[i] = [x + normal[0] * reach, y + normal[1] * reach];
    outline[last * 2 + 1 - i] = [x - normal[0] * reach, y - normal[1] * reach];
  });
  return outline;
}

export function close(shape: Shape): Shape {
  return [...shape, shape[0]];
}

export function shift(shape: Shape, dx: number, dy: number): Shape {
  return shape.map(([x, y]) => [x + dx, y + dy]);
}

export function bounds(shape: Shape): [x: number, y: number, width: number, height: number] {
  const xs = shape.map((point) => point[0]);
  const ys = shape.map((point) => point[1]);
  const left = Math.min(...xs);
  const top = Math.min(...ys);
  return [left, top, Math.max(...xs) - left, Math.max(...ys) - top];
}
