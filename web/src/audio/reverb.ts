const DECAY_TO = 0.001;
const PRE_DELAY = 0.015;

/** Decaying stereo noise that darkens as it fades, as the echo of a room does. */
function impulse(sampleRate: number, seconds: number): AudioBuffer {
  const length = Math.round(sampleRate * seconds);
  const buffer = new AudioBuffer({ length, sampleRate, numberOfChannels: 2 });
  const decay = DECAY_TO ** (1 / length);
  for (const channel of [0, 1]) {
    const samples = buffer.getChannelData(channel);
    let level = 1;
    let smoothed = 0;
    for (let i = Math.round(sampleRate * PRE_DELAY); i < length; i++) {
      smoothed += (Math.random() * 2 - 1 - smoothed) * (0.5 - (0.4 * i) / length);
      level *= decay;
      samples[i] = smoothed * level;
    }
  }
  return buffer;
}

/** Returns an input that reaches `output` both directly and through a generated room. */
export function reverb(output: AudioNode, seconds: number, wet: number): AudioNode {
  const { context } = output;
  const input = new GainNode(context);
  input.connect(output);
  input
    // Bass stays out of the room, where it would boom.
    .connect(new BiquadFilterNode(context, { type: "highpass", frequency: 250 }))
    .connect(new ConvolverNode(context, { buffer: impulse(context.sampleRate, seconds) }))
    .connect(new GainNode(context, { gain: wet }))
    .connect(output);
  return input;
}
