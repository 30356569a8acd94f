import { Glide } from "./glide.js";

/** The lengths of the echoing paths, which share no small factor, so their echoes do not bunch. */
const PATH_SECONDS = [0.0313, 0.0379, 0.0431, 0.0499, 0.0571, 0.0647, 0.0733, 0.0829];

/** For each side, the delays that smear a click before it enters the paths. */
const SMEAR_SECONDS = [
  [0.0017, 0.0043, 0.0079, 0.0127],
  [0.0019, 0.0047, 0.0073, 0.0131],
];

const SMEAR_FEEDBACK = 0.6;

/** Treble dies sooner: at this frequency, in so much of the time. The desktop's figures. */
const TREBLE_HERTZ = 5000;
const TREBLE_DECAY = 0.83;

/** Keeps a reverb that hears only silence out of the subnormal numbers, which are slow. */
const TINY = 1e-20;

class Delay {
  #samples;
  #at = 0;

  /** @param {number} seconds @param {number} sampleRate */
  constructor(seconds, sampleRate) {
    this.#samples = new Float32Array(Math.round(seconds * sampleRate) | 1);
  }

  get oldest() {
    return this.#samples[this.#at];
  }

  /** The sample that has come a quarter of the way. */
  get early() {
    const at = this.#at - (this.#samples.length >> 2);
    return this.#samples[at < 0 ? at + this.#samples.length : at];
  }

  /** Puts a sample in the place of the oldest. @param {number} sample */
  push(sample) {
    this.#samples[this.#at] = sample;
    this.#at = this.#at + 1 === this.#samples.length ? 0 : this.#at + 1;
  }
}

/** An echoing room: delays that each feed all the others, and lose a little on every pass. */
export class Reverb {
  /** What sources send in a block. */
  left = new Float32Array(0);
  right = new Float32Array(0);
  #sampleRate;
  #paths;
  #smears;
  /** For each path: the bass that a pass keeps, the pole that dulls it, and that pole's output. */
  #keeps = new Float64Array(PATH_SECONDS.length);
  #poles = new Float64Array(PATH_SECONDS.length);
  #echoes = new Float64Array(PATH_SECONDS.length);
  #mixed = new Float64Array(PATH_SECONDS.length);
  #inputGain = 0;
  #gain = new Glide();

  /** @param {number} sampleRate */
  constructor(sampleRate) {
    this.#sampleRate = sampleRate;
    this.#paths = PATH_SECONDS.map((seconds) => new Delay(seconds, sampleRate));
    this.#smears = SMEAR_SECONDS.map((side) => side.map((each) => new Delay(each, sampleRate)));
  }

  /** @param {number} gain @param {number} decaySeconds how long echoes take to fall by 60 dB */
  control(gain, decaySeconds) {
    this.#gain.aim(gain, false);
    const cosine = Math.cos(2 * Math.PI * Math.min(0.49, TREBLE_HERTZ / this.#sampleRate));
    let keptPower = 0;
    PATH_SECONDS.forEach((seconds, i) => {
      const keep = 0.001 ** (seconds / decaySeconds);
      // The one pole whose power at the treble's frequency is this much of the bass's.
      const power = keep ** (2 / TREBLE_DECAY - 2);
      const half = (1 - power * cosine) / (1 - power);
      this.#keeps[i] = keep;
      this.#poles[i] = half - Math.sqrt(half * half - 1);
      keptPower += keep ** 2 / PATH_SECONDS.length;
    });
    // A long decay gathers more echoes, and is fed less so that it is no louder.
    this.#inputGain = Math.sqrt(1 - keptPower);
  }

  /** Clears what was sent, for a block of so many frames. @param {number} frames */
  begin(frames) {
    if (this.left.length !== frames) {
      this.left = new Float32Array(frames);
      this.right = new Float32Array(frames);
    }
    this.left.fill(0);
    this.right.fill(0);
  }

  /** @param {Float32Array} left @param {Float32Array} right */
  addTo(left, right) {
    const paths = this.#paths;
    const echoes = this.#echoes;
    const mixed = this.#mixed;
    for (let frame = 0; frame < left.length; frame++) {
      const fromLeft = smear(this.#smears[0], this.left[frame] + TINY) * this.#inputGain;
      const fromRight = smear(this.#smears[1], this.right[frame] + TINY) * this.#inputGain;
      const gain = this.#gain.next() / Math.sqrt(paths.length / 2);
      for (let i = 0; i < paths.length; i++) {
        const { early, oldest } = paths[i];
        (i % 2 === 0 ? left : right)[frame] += early * gain;
        echoes[i] = oldest + this.#poles[i] * (echoes[i] - oldest);
        mixed[i] = echoes[i] * this.#keeps[i];
      }
      scatter(mixed);
      for (let i = 0; i < paths.length; i++) {
        paths[i].push(mixed[i] + (i % 2 === 0 ? fromLeft : fromRight));
      }
    }
  }
}

/** Passes a sample through all-pass filters. @param {Delay[]} delays @param {number} sample */
function smear(delays, sample) {
  let passed = sample;
  for (const delay of delays) {
    const { oldest } = delay;
    const stored = passed + SMEAR_FEEDBACK * oldest;
    delay.push(stored);
    passed = oldest - SMEAR_FEEDBACK * stored;
  }
  return passed;
}

/**
 * Shares each value among all, and keeps their power: a Hadamard transform.
 * @param {Float64Array} values
 */
function scatter(values) {
  for (let span = 1; span < values.length; span *= 2) {
    for (let i = 0; i < values.length; i++) {
      if ((i & span) === 0) {
        const first = values[i];
        const second = values[i + span];
        values[i] = (first + second) * Math.SQRT1_2;
        values[i + span] = (first - second) * Math.SQRT1_2;
      }
    }
  }
}
