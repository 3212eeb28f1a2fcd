/** Many soft pictures that face the camera, in one draw call: stars, embers, fire and smoke. */
import {
  type Color,
  InstancedBufferAttribute,
  InstancedBufferGeometry,
  Mesh,
  PlaneGeometry,
  ShaderMaterial,
  type Texture,
  type Vector3,
} from "three";

const vertexShader = `
  attribute vec4 place, paint;
  varying vec4 colour;
  varying vec2 spot;
  void main() {
    // Each is turned differently, so that one picture doesn't look repeated.
    float angle = float(gl_InstanceID) * 2.4;
    vec4 seen = modelViewMatrix * vec4(place.xyz, 1.0);
    seen.xy += mat2(cos(angle), sin(angle), -sin(angle), cos(angle)) * position.xy * place.w;
    gl_Position = projectionMatrix * seen;
    colour = paint;
    spot = uv;
  }`;

const fragmentShader = `
  uniform sampler2D map;
  varying vec4 colour;
  varying vec2 spot;
  void main() {
    vec4 picture = texture2D(map, spot);
    gl_FragColor = colour * vec4(picture.rgb, 1.0) * picture.a;
  }`;

export class Sprites extends Mesh<InstancedBufferGeometry, ShaderMaterial> {
  private readonly places: InstancedBufferAttribute;
  private readonly paints: InstancedBufferAttribute;
  private readonly seen = { r: 0, g: 0, b: 0 };

  constructor(most: number, picture: Texture) {
    const { index, attributes } = new PlaneGeometry(2, 2);
    super(
      Object.assign(new InstancedBufferGeometry(), { index, attributes, instanceCount: 0 }),
      new ShaderMaterial({
        uniforms: { map: { value: picture } },
        vertexShader,
        fragmentShader,
        transparent: true,
        premultipliedAlpha: true,
        depthWrite: false,
      }),
    );
    this.places = new InstancedBufferAttribute(new Float32Array(most * 4), 4);
    this.paints = new InstancedBufferAttribute(new Float32Array(most * 4), 4);
    this.geometry.setAttribute("place", this.places).setAttribute("paint", this.paints);
    this.frustumCulled = false;
    this.renderOrder = 2;
  }

  empty(): void {
    this.geometry.instanceCount = 0;
  }

  /** With `cover` 0 a sprite only adds light; with 1 it hides what is behind it, as smoke does. */
  put(at: Vector3, radius: number, colour: Color, opacity: number, cover = 0): void {
    const index = this.geometry.instanceCount++;
    const { r, g, b } = colour.getRGB(this.seen as Color, "srgb");
    this.places.setXYZW(index, at.x, at.y, at.z, radius).needsUpdate = true;
    this.paints.setXYZW(index, r * opacity, g * opacity, b * opacity, cover * opacity);
    this.paints.needsUpdate = true;
  }
}
