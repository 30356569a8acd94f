// Gives the game its turns.

/** A hidden tab gets no animation frames. The browser may make this wait much longer. */
const HIDDEN_MILLIS = 100;

export class Frames {
  #stopped = false;
  #channel = new MessageChannel();

  /** @type {(() => void)[]} */
  #tasks = [];

  constructor() {
    this.#channel.port1.onmessage = () => this.#tasks.shift()?.();
  }

  /**
   * @param {(millis: number, hidden: boolean) => void} turn
   * @param {() => void} hide called as the tab is hidden or left
   */
  start(turn, hide) {
    /** @param {number} millis */
    const animate = (millis) => {
      if (!this.#stopped) {
        turn(millis, false);
        requestAnimationFrame(animate);
      }
    };
    requestAnimationFrame(animate);
    setInterval(() => {
      if (document.hidden && !this.#stopped) {
        turn(performance.now(), true);
      }
    }, HIDDEN_MILLIS);
    // On the window, so that the listeners of the document have told the game by then.
    addEventListener("visibilitychange", () => document.hidden && hide());
    addEventListener("pagehide", hide);
  }

  stop() {
    this.#stopped = true;
  }

  /**
   * Runs a task soon. Unlike a timer's, it is not delayed in a hidden tab.
   *
   * @param {() => void} task
   */
  post(task) {
    this.#tasks.push(task);
    this.#channel.port2.postMessage(null);
  }
}
