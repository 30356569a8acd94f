/**
 * Sound through Web Audio.
 *
 * A portal silences or holds it at once, whether or not frames run, with an event on `window`:
 * `new CustomEvent("kinora-sound", {detail: {muted, frozen}})`. Muted voices go on unheard, and
 * frozen ones keep their place. The last event holds until the next. One sent before
 * `kinora-start` may be missed.
 */
import { MixerLink } from "./link.js";
import { Mixer } from "./mixer.js";
import { Speakers } from "./speakers.js";

/** A mixer that runs only when it is asked for samples. */
class Loopback {
  link = new MixerLink();
  #mixer;

  /** @param {number} sampleRate */
  constructor(sampleRate) {
    this.#mixer = new Mixer(sampleRate);
  }

  /** Returns the next frames, left and right by turns. @param {number} frames */
  render(frames) {
    this.link.takeCommands().forEach((command) => this.#mixer.apply(command));
    const sides = [new Float32Array(frames), new Float32Array(frames)];
    this.#mixer.render(sides[0], sides[1]);
    this.link.receive(this.#mixer.progress());
    return new Float32Array(2 * frames).map((_, i) => sides[i & 1][i >> 1]);
  }
}

const sound = {
  /** There are none in a browser without Web Audio. */
  speakers: typeof AudioContext === "function" ? new Speakers() : null,
  frozen: false,
  /** @param {number} sampleRate */
  newLoopback: (sampleRate) => new Loopback(sampleRate),
};

addEventListener("kinora-sound", (event) => {
  const { muted, frozen } = /** @type {CustomEvent<{muted: boolean, frozen: boolean}>} */ (event)
    .detail;
  sound.frozen = frozen;
  sound.speakers?.link.send({ kind: "hush", muted, frozen });
  sound.speakers?.flush();
});

export async function prepare() {
  await sound.speakers?.connect();
  sound.speakers?.flush();
  return sound;
}
