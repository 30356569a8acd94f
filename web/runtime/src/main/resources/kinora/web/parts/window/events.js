/**
 * @typedef {object} QueuedEvent What `kinora.web.window.PageEvent` reads.
 * @property {string} kind
 * @property {number} id a pointer
 * @property {string} text a key's code, or characters
 * @property {number[]} numbers
 */

/** Holds the page's events until the game polls for them. */
export class EventQueue {
  /** @type {QueuedEvent[]} */
  #waiting = [];
  #taken = 0;
  #heldUntil = 0;

  /**
   * @param {string} kind
   * @param {Partial<QueuedEvent>} [details]
   */
  add(kind, { id = 0, text = "", numbers = [] } = {}) {
    this.#waiting.push({ kind, id, text, numbers });
  }

  /**
   * Keeps every event back for a time, or with 0 lets them go.
   * @param {number} milliseconds
   */
  hold(milliseconds) {
    this.#heldUntil = milliseconds && performance.now() + milliseconds;
  }

  /** Returns the oldest event, or null. */
  next() {
    if (this.#taken === this.#waiting.length) {
      this.#waiting.length = this.#taken = 0;
      return null;
    }
    if (this.#heldUntil && performance.now() < this.#heldUntil) return null;
    return this.#waiting[this.#taken++] ?? null;
  }
}
