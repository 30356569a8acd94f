/**
 * @typedef {object} Clip
 * @property {Float32Array} samples left and right by turns, if there are two channels
 * @property {number} channels
 * @property {number} sampleRate
 */

/** A change of gain is spread over so many frames, or it would be heard as a click. */
const RAMP_FRAMES = 64;

/** Plays one sound, or a queue of blocks with no seam between them. */
export class Source {
  /** The sound, or the blocks that are left. @type {Clip[]} */
  #clips = [];
  #isQueue = true;
  /** The frame of the first clip that is being played, with a fraction. */
  #at = 0;
  /** The clip that was played before it. @type {Clip | undefined} */
  #previous;
  #pitch = 1;
  #paused = true;
  #isHeard = false;
  #left = 0;
  #right = 0;
  #leftTarget = 0;
  #rightTarget = 0;
  #rampLeft = 0;
  #passedSeconds = 0;
  /** How many blocks, or passes of the sound, have been played to their end. */
  passed = 0;
  looping = false;

  /** @param {Clip} sound @param {number} fromSeconds */
  attach(sound, fromSeconds) {
    this.#clips = [sound];
    this.#isQueue = false;
    this.#at = fromSeconds * sound.sampleRate;
  }

  /** @param {Clip} block */
  enqueue(block) {
    this.#clips.push(block);
  }

  /**
   * Panning is a balance: it turns one side down, and never the other up.
   * @param {number} gain @param {number} pitch @param {number} pan @param {boolean} paused
   */
  control(gain, pitch, pan, paused) {
    const level = paused ? 0 : Math.min(gain, 16);
    this.#pitch = pitch;
    this.#paused = paused;
    this.#leftTarget = level * Math.min(1, 1 - pan);
    this.#rightTarget = level * Math.min(1, 1 + pan);
    this.#rampLeft = this.#isHeard ? RAMP_FRAMES : 0;
    if (!this.#isHeard) {
      this.#left = this.#leftTarget;
      this.#right = this.#rightTarget;
    }
  }

  /** Falls silent for good. */
  release() {
    this.control(0, this.#pitch, 0, true);
  }

  /** The seconds that have been played, over all loops and blocks. */
  get played() {
    const clip = this.#clips[0];
    return this.#passedSeconds + (clip ? this.#at / clip.sampleRate : 0);
  }

  /** Whether a sound has been played to its end. */
  get stopped() {
    return !this.#isQueue && this.#clips.length === 0;
  }

  /** Whether mixing it would add nothing. */
  get isSilent() {
    return this.#clips.length === 0 || (this.#paused && this.#rampLeft === 0);
  }

  /** @param {Float32Array} left @param {Float32Array} right @param {number} sampleRate */
  addTo(left, right, sampleRate) {
    let clip = this.#settle();
    for (let i = 0; i < left.length && clip && !this.isSilent; i++) {
      if (this.#rampLeft > 0) {
        this.#left += (this.#leftTarget - this.#left) / this.#rampLeft;
        this.#right += (this.#rightTarget - this.#right) / this.#rampLeft;
        this.#rampLeft--;
      }
      const first = this.#interpolate(clip, 0);
      const second = clip.channels === 1 ? first : this.#interpolate(clip, 1);
      left[i] += first * this.#left;
      right[i] += second * this.#right;
      this.#isHeard = true;
      this.#at += (this.#pitch * clip.sampleRate) / sampleRate;
      if (this.#at * clip.channels >= clip.samples.length) {
        clip = this.#settle();
      }
    }
  }

  /** Passes the clips that have ended, and returns the one that is being played. */
  #settle() {
    let clip = this.#clips[0];
    while (clip && this.#at * clip.channels >= clip.samples.length) {
      const frames = clip.samples.length / clip.channels;
      this.#at -= frames;
      this.#passedSeconds += frames / clip.sampleRate;
      this.passed++;
      this.#previous = clip;
      if (!this.looping) {
        this.#clips.shift();
      }
      clip = this.#clips[0];
    }
    return clip;
  }

  /**
   * A cubic through the four nearest samples, which gives each of them exactly.
   * @param {Clip} clip @param {number} channel
   */
  #interpolate({ samples, channels }, channel) {
    const frame = Math.floor(this.#at);
    const i = frame * channels + channel;
    const isInside = frame > 0 && i + 2 * channels < samples.length;
    const a = isInside ? samples[i - channels] : this.#sampleNear(i - channels);
    const b = samples[i];
    const c = isInside ? samples[i + channels] : this.#sampleNear(i + channels);
    const d = isInside ? samples[i + 2 * channels] : this.#sampleNear(i + 2 * channels);
    const t = this.#at - frame;
    return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
  }

  /** @param {number} index counts from the first clip's start, and may lie outside that clip */
  #sampleNear(index) {
    if (index < 0) {
      return this.#previous?.samples.at(index) ?? 0;
    }
    let rest = index;
    for (const { samples } of this.#clips) {
      if (rest < samples.length || this.looping) {
        return samples[rest % samples.length];
      }
      rest -= samples.length;
    }
    return 0;
  }
}
