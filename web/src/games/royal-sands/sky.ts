/** The Three.js layer behind the glass: drifting orbs, two glow rings and a translucent plane. */
import {
  BufferGeometry,
  Color,
  Float32BufferAttribute,
  Mesh,
  PerspectiveCamera,
  PlaneGeometry,
  Points,
  Scene,
  ShaderMaterial,
  TorusGeometry,
} from "three";
import { reducedMotion } from "../../playback/clock";
import { NoWebGlError } from "../../runtime/launch";
import { type Motion, type View, Viewport } from "../../scene/viewport";

const ORBS = 170;
const ORB_COLOURS = ["#5ee6ff", "#ffd166", "#ff6fb5", "#a98bff", "#8dffb0", "#ffffff"];
const DISTANCE = 10;
const FIELD_OF_VIEW = 50;
/** Half the height that the camera sees at the origin. */
const HALF_VIEW = DISTANCE * Math.tan((FIELD_OF_VIEW * Math.PI) / 360);
const PROJECT = "gl_Position = projectionMatrix * modelViewMatrix * vec4(place, 1.);";

/** The shaders write colours straight to the screen, so they take them as sRGB. */
const screenColour = (colour: string) => new Color(colour).convertLinearToSRGB();

function glowing(uniforms: ShaderMaterial["uniforms"], vertex: string, fragment: string) {
  const shaders = { vertexShader: vertex, fragmentShader: fragment };
  return new ShaderMaterial({ uniforms, ...shaders, transparent: true, depthWrite: false });
}

function orbs(uniforms: ShaderMaterial["uniforms"]): Points {
  const each = (values: (index: number) => number[]) =>
    new Float32BufferAttribute(Array.from({ length: ORBS }, (_, n) => values(n)).flat(), 3);
  const geometry = new BufferGeometry();
  geometry.setAttribute(
    "position",
    each(() => [0, 0, 0].map(() => Math.random() * 2 - 1)),
  );
  geometry.setAttribute(
    "colour",
    each((n) => screenColour(ORB_COLOURS[n % ORB_COLOURS.length]).toArray()),
  );
  const material = glowing(
    uniforms,
    `uniform float time, pixels; attribute vec3 colour; varying vec4 tint;
    void main() {
      float own = fract(position.x * 91.7);
      float rise = mod(position.y + 1. + time * (.012 + own * .03), 2.) - 1.;
      vec3 place = vec3(position.x + sin(time * .3 + own * 40.) * .03, rise, position.z * 3.);
      ${PROJECT}
      gl_PointSize = pixels * (.13 + own * own * own * .34) / gl_Position.w;
      tint = vec4(colour, (.7 + .3 * sin(time + own * 60.)) * smoothstep(1., .9, abs(rise)));
    }`,
    `varying vec4 tint;
    void main() {
      float inside = max(1. - length(gl_PointCoord * 2. - 1.), 0.);
      float core = smoothstep(.65, .9, inside);
      gl_FragColor = vec4(mix(tint.rgb, vec3(1.), core * .5), (inside * inside * .7 + core * .5) * tint.a);
    }`,
  );
  return new Points(geometry, material);
}

function ring(radius: number, colour: string): Mesh {
  const material = glowing(
    { colour: { value: screenColour(colour) } },
    `varying vec3 facing; varying float along;
    void main() { vec3 place = position; facing = normalMatrix * normal; along = uv.x; ${PROJECT} }`,
    `uniform vec3 colour; varying vec3 facing; varying float along;
    void main() {
      float middle = abs(normalize(facing).z);
      float glow = pow(middle, 4.) * .18 + pow(middle, 60.) * .6;
      gl_FragColor = vec4(colour, glow * (.65 + .35 * sin(along * 12.566)));
    }`,
  );
  return new Mesh(new TorusGeometry(radius, 0.022, 24, 128), material);
}

function plane(): Mesh {
  const material = glowing(
    {},
    `varying vec2 across; void main() { vec3 place = position; across = uv * 2. - 1.; ${PROJECT} }`,
    `varying vec2 across;
    void main() { gl_FragColor = vec4(.2, .45, 1., .2 * smoothstep(1., .1, length(across))); }`,
  );
  const mesh = new Mesh(new PlaneGeometry(24, 9), material);
  mesh.rotation.x = -1.2;
  mesh.position.y = -3;
  return mesh;
}

class Sky implements View {
  readonly scene = new Scene();
  readonly camera = new PerspectiveCamera(FIELD_OF_VIEW);
  private readonly uniforms = { time: { value: 0 }, pixels: { value: 1 } };
  private readonly orbs = orbs(this.uniforms);
  private readonly rings = [ring(1, "#4fe3ff"), ring(1.14, "#ffcb5c")];

  constructor(canvas: HTMLCanvasElement) {
    this.camera.position.z = DISTANCE;
    this.scene.add(plane(), ...this.rings, this.orbs);
    this.orbs.onBeforeRender = () => {
      this.uniforms.pixels.value = canvas.height;
    };
  }

  resize(width: number, height: number): void {
    const aspect = width / height;
    this.camera.aspect = aspect;
    this.camera.updateProjectionMatrix();
    this.orbs.scale.set(HALF_VIEW * aspect * 1.15, HALF_VIEW * 1.3, 1);
    for (const ring of this.rings) ring.scale.setScalar(HALF_VIEW * (aspect > 1 ? 1.12 : 0.66));
  }

  update(elapsedMs: number): Motion {
    const still = reducedMotion();
    if (!still) this.uniforms.time.value += elapsedMs / 1000;
    const time = this.uniforms.time.value;
    for (const [index, ring] of this.rings.entries()) {
      const way = index ? -1 : 1;
      const sway = time * 0.16 + index * 2;
      ring.rotation.set(Math.cos(sway) * 0.55, Math.sin(sway) * 0.3 * way, time * 0.25 * way);
    }
    return still ? "still" : "ambient";
  }

  /** Blurring the glass over a moving sky is the page's dearest effect. */
  shed(): void {
    document.body.classList.add("plain-glass");
  }
}

/** The sky is only scenery, so without WebGL the game goes on under a still one. */
export function raiseSky(): void {
  try {
    const viewport = new Viewport({ antialias: false, alpha: true });
    document.body.append(viewport.canvas);
    viewport.show(new Sky(viewport.canvas));
  } catch (error) {
    if (!(error instanceof NoWebGlError)) throw error;
  }
}
