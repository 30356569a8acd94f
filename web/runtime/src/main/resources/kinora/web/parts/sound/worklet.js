import { Mixer } from "./mixer.js";

/**
 * The globals of an audio worklet, which TypeScript's DOM library leaves out.
 * @type {{
 *   sampleRate: number,
 *   AudioWorkletProcessor: new () => {port: MessagePort},
 *   registerProcessor(name: string, processor: new () => object): void
 * }}
 */
const scope = /** @type {never} */ (globalThis);

const REPORT_SECONDS = 0.008;

/**
 * Runs a mixer on the audio thread. Its reports are also the engine's clock, since a hidden tab's
 * timers are slowed and its messages are not. It sends none until the last has been answered, so
 * they do not pile up behind a slow frame.
 */
class MixerProcessor extends scope.AudioWorkletProcessor {
  #mixer = new Mixer(scope.sampleRate);
  #isAnswered = true;
  #framesSinceReport = 0;

  constructor() {
    super();
    /** @param {MessageEvent<import("./mixer.js").Command[] | "answer">} message */
    this.port.onmessage = ({ data }) => {
      if (data === "answer") {
        this.#isAnswered = true;
      } else {
        data.forEach((command) => this.#mixer.apply(command));
      }
    };
  }

  /** @param {Float32Array[][]} _inputs @param {Float32Array[][]} outputs */
  process(_inputs, [[left, right]]) {
    this.#mixer.render(left, right);
    this.#framesSinceReport += left.length;
    const isDue = this.#framesSinceReport >= REPORT_SECONDS * scope.sampleRate;
    if (isDue && this.#isAnswered && !this.#mixer.isIdle) {
      this.#isAnswered = false;
      this.#framesSinceReport = 0;
      this.port.postMessage(this.#mixer.progress());
    }
    return true;
  }
}

scope.registerProcessor("kinora-mixer", MixerProcessor);
