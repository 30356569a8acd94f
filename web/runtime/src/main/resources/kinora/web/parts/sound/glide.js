/** A change of gain is spread over so many frames, or it would be heard as a click. */
const FRAMES = 64;

/** A gain that moves to each new value in a moment. */
export class Glide {
  #value = 0;
  #target = 0;
  #framesLeft = 0;

  /** @param {number} target @param {boolean} atOnce for a gain that nothing has been heard at */
  aim(target, atOnce) {
    this.#target = target;
    this.#framesLeft = atOnce ? 0 : FRAMES;
    if (atOnce) {
      this.#value = target;
    }
  }

  get isMoving() {
    return this.#framesLeft > 0;
  }

  /** Returns the gain of the next frame. */
  next() {
    if (this.#framesLeft > 0) {
      this.#value += (this.#target - this.#value) / this.#framesLeft--;
    }
    return this.#value;
  }
}
