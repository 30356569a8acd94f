/** The desktop's filter is a high shelf whose middle is at this frequency, and so is this one. */
const SHELF_HERTZ = 5000;

/** Keeps a filter that hears only silence out of the subnormal numbers, which are slow. */
const TINY = 1e-25;

/**
 * One channel's low-pass filter: a Butterworth slope from the cutoff down to a floor. It is a
 * state-variable filter, which stays stable while its cutoff moves.
 */
export class LowPass {
  #sampleRate;
  /** The gain at the shelf's middle. The floor is its square. */
  #shelf = 1;
  #corner = 0;
  #band = 0;
  #low = 0;

  /** @param {number} sampleRate */
  constructor(sampleRate) {
    this.#sampleRate = sampleRate;
  }

  /** @param {number} hertz the cutoff, or infinity for none */
  tune(hertz) {
    if (hertz >= this.#sampleRate / 2) {
      this.#shelf = 1;
      return;
    }
    const middle = this.#warp(SHELF_HERTZ);
    const square = (this.#warp(hertz) / middle) ** 2;
    this.#shelf = Math.max(0.001, square / Math.hypot(1, square));
    this.#corner = middle * Math.sqrt(this.#shelf);
  }

  /** @param {number} hertz */
  #warp(hertz) {
    return Math.tan(Math.PI * Math.min(0.49, hertz / this.#sampleRate));
  }

  /** @param {number} sample */
  next(sample) {
    const shelf = this.#shelf;
    if (shelf === 1) {
      // So a filter that is turned on goes on from where the wave is.
      this.#low = sample;
      this.#band = 0;
      return sample;
    }
    const corner = this.#corner;
    const feedback = Math.SQRT2 + corner;
    const high = (sample + TINY - feedback * this.#band - this.#low) / (1 + feedback * corner);
    const band = corner * high + this.#band;
    const low = corner * band + this.#low;
    this.#band = corner * high + band;
    this.#low = corner * band + low;
    return low + shelf * (Math.SQRT2 * band + shelf * high);
  }
}
