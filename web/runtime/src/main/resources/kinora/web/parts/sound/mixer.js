import { Reverb } from "./reverb.js";
import { Source } from "./source.js";

/**
 * What the game's side tells a mixer. An `id` is a source's number, and a `sound` a clip's.
 * @typedef {{kind: "upload", sound: number, clip: import("./source.js").Sound}
 *   | {kind: "forget", sound: number}
 *   | {kind: "open", id: number}
 *   | {kind: "attach", id: number, sound: number, fromFrame: number}
 *   | {kind: "loop", id: number, looping: boolean}
 *   | {kind: "enqueue", id: number, clip: import("./source.js").Clip}
 *   | {kind: "control", id: number, settings: import("./source.js").Settings}
 *   | {kind: "close", id: number}
 *   | {kind: "openReverb", reverb: number}
 *   | {kind: "controlReverb", reverb: number, gain: number, decaySeconds: number}
 *   | {kind: "closeReverb", reverb: number}
 *   | {kind: "hush", muted: boolean, frozen: boolean}} Command
 */

/** @typedef {{id: number, played: number, passed: number, stopped: boolean}} Progress */

/** Adds up sources, as a sound card's driver would. Buses, fades and limits are the engine's. */
export class Mixer {
  /** @type {Map<number, import("./source.js").Sound>} */
  #sounds = new Map();
  /** @type {Map<number, Source>} */
  #sources = new Map();
  /** Closed sources, for the moment in which they fall silent. @type {Set<Source>} */
  #closing = new Set();
  /** @type {Map<number, Reverb>} */
  #reverbs = new Map();
  #sampleRate;
  #muted = false;
  #frozen = false;

  /** @param {number} sampleRate */
  constructor(sampleRate) {
    this.#sampleRate = sampleRate;
  }

  get isIdle() {
    return this.#sources.size === 0;
  }

  /** @param {Command} command */
  apply(command) {
    if (command.kind === "upload") {
      this.#sounds.set(command.sound, command.clip);
    } else if (command.kind === "forget") {
      this.#sounds.delete(command.sound);
    } else if (command.kind === "hush") {
      this.#muted = command.muted;
      this.#frozen = command.frozen;
    } else if (command.kind === "open") {
      this.#sources.set(command.id, new Source(this.#sampleRate));
    } else if (command.kind === "openReverb") {
      this.#reverbs.set(command.reverb, new Reverb(this.#sampleRate));
    } else if (command.kind === "controlReverb") {
      existing(this.#reverbs, command.reverb).control(command.gain, command.decaySeconds);
    } else if (command.kind === "closeReverb") {
      this.#reverbs.delete(command.reverb);
    } else {
      this.#applyToSource(command);
    }
  }

  /** @param {Extract<Command, {id: number}>} command */
  #applyToSource(command) {
    const source = existing(this.#sources, command.id);
    if (command.kind === "attach") {
      source.attach(existing(this.#sounds, command.sound), command.fromFrame);
    } else if (command.kind === "loop") {
      source.looping = command.looping;
    } else if (command.kind === "enqueue") {
      source.enqueue(command.clip);
    } else if (command.kind === "control") {
      source.control(command.settings);
    } else if (command.kind === "close") {
      this.#sources.delete(command.id);
      source.release();
      if (!source.isSilent) {
        this.#closing.add(source);
      }
    }
  }

  /** @param {Float32Array} left @param {Float32Array} right */
  render(left, right) {
    left.fill(0);
    right.fill(0);
    if (this.#frozen) {
      this.#closing.clear();
      return;
    }
    for (const reverb of this.#reverbs.values()) {
      reverb.begin(left.length);
    }
    for (const source of this.#sources.values()) {
      source.addTo(left, right, this.#reverbs);
    }
    for (const source of this.#closing) {
      source.addTo(left, right, this.#reverbs);
      if (source.isSilent) {
        this.#closing.delete(source);
      }
    }
    for (const reverb of this.#reverbs.values()) {
      reverb.addTo(left, right);
    }
    if (this.#muted) {
      left.fill(0);
      right.fill(0);
    }
  }

  /** @returns {Progress[]} */
  progress() {
    return Array.from(this.#sources, ([id, { played, passed, stopped }]) => ({
      id,
      played,
      passed,
      stopped,
    }));
  }
}

/** @template T @param {Map<number, T>} things @param {number} number */
function existing(things, number) {
  const thing = things.get(number);
  if (thing === undefined) {
    throw new Error(`The mixer has no source, sound or reverb ${number}`);
  }
  return thing;
}
