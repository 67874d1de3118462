// Quiet card and chip sounds, made from filtered noise and a few sine tones.

/** @type {Record<Frame["sound"], (audio: AudioContext) => void>} */
const SOUNDS = {
  "": () => {},
  card: slide,
  turn: (audio) => rustle(audio, 0, 0.05, 1400, 0.16),
  shuffle: riffle,
  chip: (audio) => clink(audio, 0),
  chips: stack,
  won: (audio) => {
    stack(audio);
    tone(audio, 0.02, 0.28, 659, 0.03);
    tone(audio, 0.11, 0.4, 988, 0.03);
  },
  cheer: (audio) => {
    stack(audio);
    for (const [step, pitch] of [659, 831, 988, 1319].entries()) {
      tone(audio, 0.02 + step * 0.08, 0.45, pitch, 0.03);
    }
  },
  lost: (audio) => rustle(audio, 0, 0.2, 700, 0.07),
  even: (audio) => tone(audio, 0, 0.14, 392, 0.03),
};

export class Sounds {
  /** @type {AudioContext | undefined} */
  #audio;
  #isOn;

  /** @param {() => boolean} isOn */
  constructor(isOn) {
    this.#isOn = isOn;
  }

  /** Opening the audio device takes several frames, so it is done before play and not during it. */
  prepare() {
    // Safari's Lockdown Mode has no audio.
    if (this.#isOn() && self.AudioContext) this.#audio ??= new AudioContext();
  }

  /** Safari lets sound start only from within a tap or a key press, and stops it in the background. */
  wake() {
    this.prepare();
    if (this.#isOn() && this.#audio?.state !== "running") this.#audio?.resume();
  }

  /** @param {Frame["sound"]} name */
  play(name) {
    if (this.#isOn() && this.#audio) SOUNDS[name](this.#audio);
  }
}

/** @param {AudioContext} audio */
function slide(audio) {
  rustle(audio, 0, 0.1, 2600 + Math.random() * 900, 0.1);
  rustle(audio, 0.08, 0.03, 900, 0.14);
}

/** @param {AudioContext} audio */
function riffle(audio) {
  for (let card = 0; card < 16; card++) rustle(audio, card * 0.032, 0.025, 1800 + card * 90, 0.09);
}

/** @param {AudioContext} audio */
function stack(audio) {
  for (const delay of [0, 0.055, 0.095]) clink(audio, delay);
}

/** @type {(audio: AudioContext, delay: number) => void} */
const clink = (audio, delay) => {
  rustle(audio, delay, 0.015, 5200, 0.12);
  tone(audio, delay, 0.045, 2700 + Math.random() * 500, 0.03);
};

/** @typedef {(audio: AudioContext, delay: number, length: number, pitch: number, volume: number) => void} Voice */

/** @type {Voice} */
const rustle = (audio, delay, length, pitch, volume) => {
  const buffer = audio.createBuffer(1, audio.sampleRate * length, audio.sampleRate);
  const samples = buffer.getChannelData(0);
  for (let at = 0; at < samples.length; at++) samples[at] = Math.random() * 2 - 1;
  const source = new AudioBufferSourceNode(audio, { buffer });
  const filter = new BiquadFilterNode(audio, { type: "bandpass", frequency: pitch });
  fadeOut(source, source.connect(filter), audio.currentTime + delay, length, volume);
};

/** @type {Voice} */
const tone = (audio, delay, length, pitch, volume) => {
  const source = new OscillatorNode(audio, { frequency: pitch });
  fadeOut(source, source, audio.currentTime + delay, length, volume);
};

/**
 * @param {AudioScheduledSourceNode} source
 * @param {AudioNode} output
 * @param {number} start
 * @param {number} length
 * @param {number} volume
 */
function fadeOut(source, output, start, length, volume) {
  const envelope = new GainNode(source.context, { gain: 0 });
  envelope.gain.setValueAtTime(0, start);
  envelope.gain.linearRampToValueAtTime(volume, start + length / 8);
  envelope.gain.exponentialRampToValueAtTime(0.001, start + length);
  output.connect(envelope).connect(source.context.destination);
  source.start(start);
  source.stop(start + length);
}
