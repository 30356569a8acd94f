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

  /** @param {number} sound @param {number} fromFrame @param {number} sampleRate the sound's */
  attach(sound, fromFrame, sampleRate) {
    this.played = fromFrame / sampleRate;
    this.#send({ kind: "attach", id: this.#id, sound, fromFrame });
  }

  /** @param {boolean} looping */
  loop(looping) {
    this.#send({ kind: "loop", id: this.#id, looping });
  }

  /** @param {Float32Array} samples @param {number} channels @param {number} sampleRate */
  enqueue(samples, channels, sampleRate) {
    this.#send({ kind: "enqueue", id: this.#id, clip: { samples, channels, sampleRate } });
  }

  /**
   * @param {number} gain @param {number} pitch @param {number} pan @param {boolean} paused
   * @param {number} lowPass @param {number} reverb @param {number} send
   */
  control(gain, pitch, pan, paused, lowPass, reverb, send) {
    const settings = { gain, pitch, pan, paused, lowPass, reverb, send };
    this.#send({ kind: "control", id: this.#id, settings });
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
   * @param {number} loopStart @param {number} loopEnd
   */
  upload(samples, channels, sampleRate, loopStart, loopEnd) {
    const sound = ++this.#lastNumber;
    this.send({
      kind: "upload",
      sound,
      clip: { samples, channels, sampleRate, loopStart, loopEnd },
    });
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

  /** Returns the number of a new reverb, which is never 0. */
  openReverb() {
    const reverb = ++this.#lastNumber;
    this.send({ kind: "openReverb", reverb });
    return reverb;
  }

  /** @param {number} reverb @param {number} gain @param {number} decaySeconds */
  controlReverb(reverb, gain, decaySeconds) {
    this.send({ kind: "controlReverb", reverb, gain, decaySeconds });
  }

  /** @param {number} reverb */
  closeReverb(reverb) {
    this.send({ kind: "closeReverb", reverb });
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
