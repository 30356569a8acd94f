import { PageError } from "../../page/page.js";
import { MixerLink } from "./link.js";
import { Mixer } from "./mixer.js";

/** @typedef {import("./mixer.js").Command} Command */

const GESTURES = ["keydown", "mousedown", "pointerdown", "pointerup", "touchend", "click"];

/** How long sounds wait for a device that has been told to start, before they go on unheard. */
const START_MILLIS = 1000;

/** The clock's period while no source is open, and so the mixer reports nothing. */
const IDLE_TICK_MILLIS = 25;

/** The page's sound output, which a browser keeps shut until the player's first gesture. */
export class Speakers {
  link = new MixerLink();
  #context = new AudioContext();
  /** Reaches the mixer, once there is one. @type {((commands: Command[]) => void) | undefined} */
  #deliver;
  /** @type {Set<() => void>} */
  #ticks = new Set();
  #startDeadline = 0;

  constructor() {
    for (const gesture of GESTURES) {
      addEventListener(gesture, () => this.#wake(true), { capture: true, passive: true });
    }
    // A game that has failed stops no voice.
    addEventListener("kinora-over", () => {
      this.#ticks.clear();
      void this.#context.close();
    });
  }

  /** Starts the mixer: on the audio thread if the page may have one, and else on its own. */
  async connect() {
    if (this.#context.audioWorklet) {
      const script = new URL("worklet.js", import.meta.url);
      await this.#context.audioWorklet.addModule(script).catch((error) => {
        throw PageError.ofDownload("parts/sound/worklet.js", error);
      });
      this.#connectWorklet();
    } else {
      this.#connectScript();
    }
  }

  #connectWorklet() {
    const options = { numberOfInputs: 0, outputChannelCount: [2] };
    const node = new AudioWorkletNode(this.#context, "kinora-mixer", options);
    /** @param {MessageEvent<import("./mixer.js").Progress[]>} message */
    node.port.onmessage = ({ data }) => {
      node.port.postMessage("answer");
      this.#receive(data);
    };
    node.connect(this.#context.destination);
    this.#deliver = (commands) => {
      const buffers = commands.flatMap((each) => ("clip" in each ? each.clip.samples.buffer : []));
      node.port.postMessage(commands, buffers);
    };
  }

  /** Worklets need HTTPS, which a phone that plays from a computer on its network does not have. */
  #connectScript() {
    const mixer = new Mixer(this.#context.sampleRate);
    const node = this.#context.createScriptProcessor(2048, 0, 2);
    node.onaudioprocess = ({ outputBuffer }) => {
      mixer.render(outputBuffer.getChannelData(0), outputBuffer.getChannelData(1));
      this.#receive(mixer.progress());
    };
    node.connect(this.#context.destination);
    this.#deliver = (commands) => commands.forEach((command) => mixer.apply(command));
  }

  /** @param {import("./mixer.js").Progress[]} progress */
  #receive(progress) {
    this.link.receive(progress);
    this.#ticks.forEach((tick) => tick());
  }

  /** @param {boolean} isGesture the answer where the browser does not say if the player has acted */
  #wake(isGesture) {
    const isAsleep = !["running", "closed"].includes(this.#context.state);
    if (isAsleep && (navigator.userActivation?.isActive ?? isGesture)) {
      if (isGesture) {
        this.#startDeadline = performance.now() + START_MILLIS;
      }
      this.#context.resume().catch(() => {
        this.#startDeadline = 0;
      });
    }
  }

  /** Whether sources are heard, or are about to be. */
  get open() {
    const isStarting = performance.now() < this.#startDeadline;
    return this.#deliver !== undefined && (this.#context.state === "running" || isStarting);
  }

  /** Sends the mixer what it has been told since the last call. */
  flush() {
    const commands = this.#deliver ? this.link.takeCommands() : [];
    if (commands.length > 0) {
      this.#deliver?.(commands);
    }
  }

  /**
   * Calls a function about a hundred times a second while anything plays, even in a hidden tab.
   * @param {() => void} tick
   * @returns {() => void} stops the calls
   */
  startClock(tick) {
    this.#ticks.add(tick);
    const timer = setInterval(() => {
      // A gamepad's button is a gesture that sends no event.
      this.#wake(false);
      if (this.#ticks.has(tick)) {
        tick();
      }
    }, IDLE_TICK_MILLIS);
    return () => {
      clearInterval(timer);
      this.#ticks.delete(tick);
    };
  }
}
