/** @typedef {import("./mixer.js").Command} Command */

/** The game's handle on one of a mixer's sources, with what it last heard of its progress. */
class SourceLink {
  played = 0;
  passed = 0;
  stopped = false;
  #id;
  #send;

  /** @param {number} id @param {(command: Command) => void} send */
  constructor(id, send) {
    this.#id = id;
    this.#send = send;
    send({ kind: "open", id });
  }

  /** @param {number} sound @param {number} fromSeconds */
  attach(sound, fromSeconds) {
    this.played = fromSeconds;
    this.#send({ kind: "attach", id: this.#id, sound, fromSeconds });
  }

  /** @param {boolean} looping */
  loop(looping) {
    this.#send({ kind: "loop", id: this.#id, looping });
  }

  /** @param {Float32Array} samples @param {number} channels @param {number} sampleRate */
  enqueue(samples, channels, sampleRate) {
    this.#send({ kind: "enqueue", id: this.#id, clip: { samples, channels, sampleRate } });
  }

  /** @param {number} gain @param {number} pitch @param {number} pan @param {boolean} paused */
  control(gain, pitch, pan, paused) {
    this.#send({ kind: "control", id: this.#id, gain, pitch, pan, paused });
  }

  close() {
    this.#send({ kind: "close", id: this.#id });
  }
}

/** The game's side of a mixer. Commands go together, so voices of one frame start together. */
export class MixerLink {
  /** @type {Command[]} */
  #commands = [];
  /** @type {Map<number, SourceLink>} */
  #sources = new Map();
  #lastNumber = 0;

  /**
   * Gives the mixer a sound, and returns its number.
   * @param {Float32Array} samples @param {number} channels @param {number} sampleRate
   */
  upload(samples, channels, sampleRate) {
    const sound = ++this.#lastNumber;
    this.send({ kind: "upload", sound, clip: { samples, channels, sampleRate } });
    return sound;
  }

  /** @param {number} sound */
  forget(sound) {
    this.send({ kind: "forget", sound });
  }

  newSource() {
    const id = ++this.#lastNumber;
    const source = new SourceLink(id, (command) => this.send(command));
    this.#sources.set(id, source);
    return source;
  }

  /** @param {Command} command */
  send(command) {
    this.#commands.push(command);
    if (command.kind === "close") {
      this.#sources.delete(command.id);
    }
  }

  /** Returns the commands since the last call. */
  takeCommands() {
    return this.#commands.splice(0);
  }

  /** @param {import("./mixer.js").Progress[]} progress */
  receive(progress) {
    for (const { id, played, passed, stopped } of progress) {
      const source = this.#sources.get(id);
      if (source) {
        source.played = played;
        source.passed = passed;
        source.stopped = stopped;
      }
    }
  }
}
