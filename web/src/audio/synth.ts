/** One-shot voices. Each starts and ends at silence, then disconnects itself. */

interface Shape {
  /** Pitch of a tone, or the filter frequency of a noise. */
  hz: number;
  /** Where `hz` has glided to by the end. */
  toHz?: number;
  seconds: number;
  gain: number;
  /** Seconds from now until the voice starts. */
  delay?: number;
  /** Seconds to reach full gain. */
  attack?: number;
  /** Seconds at full gain before the decay. */
  hold?: number;
}

export interface Tone extends Shape {
  wave?: Exclude<OscillatorType, "custom"> | PeriodicWave;
}

export interface Noise extends Shape {
  filter?: BiquadFilterType;
  q?: number;
}

const DEFAULT_ATTACK = 0.004;
/** The share of full gain to which a voice decays, before a last ramp to silence. */
const DECAY_FLOOR = 0.01;
const RELEASE = 0.01;
// The audio clock may move on while a voice is built, and an attack begun in the past clicks.
const LEAD = 0.012;

function sound(
  output: AudioNode,
  shape: Shape,
  source: AudioScheduledSourceNode,
  last: AudioNode,
  frequency: AudioParam,
): void {
  const { gain, attack = DEFAULT_ATTACK, hold = 0 } = shape;
  const start = output.context.currentTime + LEAD + (shape.delay ?? 0);
  const decay = start + attack + hold;
  const end = Math.max(start + shape.seconds, decay + RELEASE);
  if (shape.toHz) {
    frequency.setValueAtTime(shape.hz, start).exponentialRampToValueAtTime(shape.toHz, end);
  }
  const envelope = new GainNode(output.context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, start)
    .linearRampToValueAtTime(gain, start + attack)
    .setValueAtTime(gain, decay)
    .exponentialRampToValueAtTime(gain * DECAY_FLOOR, end)
    .linearRampToValueAtTime(0, end + RELEASE);
  last.connect(envelope).connect(output);
  source.onended = () => envelope.disconnect();
  // Bursts that all read the same stretch of noise would ring when they overlap.
  if (source instanceof AudioBufferSourceNode) source.start(start, Math.random());
  else source.start(start);
  source.stop(end + RELEASE);
}

export function tone(output: AudioNode, shape: Tone): void {
  const { hz, wave = "sine", gain } = shape;
  if (gain <= 0 || hz >= output.context.sampleRate / 2) return;
  const timbre = wave instanceof PeriodicWave ? { periodicWave: wave } : { type: wave };
  const oscillator = new OscillatorNode(output.context, { frequency: hz, ...timbre });
  sound(output, shape, oscillator, oscillator, oscillator.frequency);
}

let whiteNoise: AudioBuffer | undefined;

function makeWhiteNoise(sampleRate: number): AudioBuffer {
  const buffer = new AudioBuffer({ length: sampleRate, sampleRate });
  const samples = buffer.getChannelData(0);
  for (let i = 0; i < samples.length; i++) samples[i] = Math.random() * 2 - 1;
  return buffer;
}

export function noise(output: AudioNode, shape: Noise): void {
  const { context } = output;
  const { hz, filter: type = "bandpass", q = 1, gain } = shape;
  if (gain <= 0) return;
  whiteNoise ??= makeWhiteNoise(context.sampleRate);
  const source = new AudioBufferSourceNode(context, { buffer: whiteNoise, loop: true });
  const filter = new BiquadFilterNode(context, { type, frequency: hz, Q: q });
  sound(output, shape, source, source.connect(filter), filter.frequency);
}
