import { Glide } from "./glide.js";
import { LowPass } from "./low-pass.js";

/**
 * @typedef {object} Clip
 * @property {Float32Array} samples left and right by turns, if there are two channels
 * @property {number} channels
 * @property {number} sampleRate
 */

/** @typedef {Clip & {loopStart: number, loopEnd: number}} Sound its loop's points are frames */

/**
 * @typedef {object} Settings
 * @property {number} gain
 * @property {number} pitch
 * @property {number} pan a balance: it turns one side down, and never the other up
 * @property {boolean} paused
 * @property {number} lowPass the cutoff in hertz, or infinity
 * @property {number} reverb the number of the reverb to send to, or 0
 * @property {number} send the gain into that reverb
 */

const MOST_GAIN = 16;

/** Plays one sound, or a queue of blocks with no seam between them. */
export class Source {
  /** The sound, or the blocks that are left. @type {Clip[]} */
  #clips = [];
  /** @type {Sound | undefined} */
  #sound;
  /** The frame of the first clip that is being played, with a fraction. */
  #at = 0;
  /** The block that was played before it. @type {Clip | undefined} */
  #previous;
  /** The frame at which the first clip ends or goes back, and whether it goes back. */
  #end = 0;
  #goesBack = false;
  /** @type {Settings} */
  #settings = { gain: 0, pitch: 1, pan: 0, paused: true, lowPass: Infinity, reverb: 0, send: 0 };
  /** Whether a change of gain would click: once it has been heard, or if it starts in mid-wave. */
  #mustGlide = false;
  #left = new Glide();
  #right = new Glide();
  #leftSend = new Glide();
  #rightSend = new Glide();
  #sampleRate;
  #filters;
  #passedSeconds = 0;
  /** How many blocks have been played to their end, or how often the sound has gone back. */
  passed = 0;
  looping = false;

  /** @param {number} sampleRate the mixer's */
  constructor(sampleRate) {
    this.#sampleRate = sampleRate;
    this.#filters = [new LowPass(sampleRate), new LowPass(sampleRate)];
  }

  /** @param {Sound} sound @param {number} fromFrame */
  attach(sound, fromFrame) {
    this.#clips = [sound];
    this.#sound = sound;
    this.#at = fromFrame;
    this.#mustGlide = fromFrame > 0;
  }

  /** @param {Clip} block */
  enqueue(block) {
    this.#clips.push(block);
  }

  /** @param {Settings} settings */
  control(settings) {
    const { gain, pan, paused, lowPass, send } = settings;
    const atOnce = !this.#mustGlide || (paused && this.isSilent);
    const left = paused ? 0 : Math.min(1, 1 - pan);
    const right = paused ? 0 : Math.min(1, 1 + pan);
    this.#settings = settings;
    this.#left.aim(left * Math.min(gain, MOST_GAIN), atOnce);
    this.#right.aim(right * Math.min(gain, MOST_GAIN), atOnce);
    this.#leftSend.aim(left * Math.min(send, MOST_GAIN), atOnce);
    this.#rightSend.aim(right * Math.min(send, MOST_GAIN), atOnce);
    this.#filters.forEach((filter) => filter.tune(lowPass));
  }

  /** Falls silent for good. */
  release() {
    this.control({ ...this.#settings, paused: true });
  }

  /** The seconds from the start of the sound, or of the first block that there was. */
  get played() {
    const clip = this.#clips[0];
    return this.#passedSeconds + (clip ? this.#at / clip.sampleRate : 0);
  }

  /** Whether a sound has been played to its end. */
  get stopped() {
    return this.#sound !== undefined && this.#clips.length === 0;
  }

  /** Whether mixing it would add nothing. */
  get isSilent() {
    return this.#clips.length === 0 || (this.#settings.paused && !this.#left.isMoving);
  }

  /**
   * @param {Float32Array} left @param {Float32Array} right
   * @param {Map<number, import("./reverb.js").Reverb>} reverbs
   */
  addTo(left, right, reverbs) {
    const reverb = reverbs.get(this.#settings.reverb);
    const { pitch } = this.#settings;
    const filters = this.#filters;
    this.#findEnd();
    let clip = this.#settle();
    for (let i = 0; i < left.length && clip && !this.isSilent; i++) {
      const first = filters[0].next(this.#interpolate(clip, 0));
      const second = clip.channels === 1 ? first : filters[1].next(this.#interpolate(clip, 1));
      left[i] += first * this.#left.next();
      right[i] += second * this.#right.next();
      const leftSend = this.#leftSend.next();
      const rightSend = this.#rightSend.next();
      if (reverb) {
        reverb.left[i] += first * leftSend;
        reverb.right[i] += second * rightSend;
      }
      this.#mustGlide = true;
      this.#at += (pitch * clip.sampleRate) / this.#sampleRate;
      if (this.#at >= this.#end) {
        clip = this.#settle();
      }
    }
  }

  /** A sound that has passed its loop's end plays out, whether or not it is to loop. */
  #findEnd() {
    const clip = this.#clips[0];
    const loopEnd = this.looping && this.#sound ? this.#sound.loopEnd : 0;
    this.#goesBack = this.#at < loopEnd;
    this.#end = this.#goesBack ? loopEnd : clip ? clip.samples.length / clip.channels : 0;
  }

  /** Goes back round the loop or passes the clips that have ended, and returns the one to play. */
  #settle() {
    while (this.#clips.length > 0 && this.#at >= this.#end) {
      if (!this.#sound) {
        this.#at -= this.#end;
        this.#passedSeconds += this.#end / this.#clips[0].sampleRate;
        this.passed++;
        this.#previous = this.#clips.shift();
        this.#findEnd();
      } else if (this.#goesBack) {
        this.#at -= this.#end - this.#sound.loopStart;
        this.passed++;
      } else {
        this.#clips = [];
      }
    }
    return this.#clips[0];
  }

  /**
   * A cubic through the four nearest samples, which gives each of them exactly.
   * @param {Clip} clip @param {number} channel
   */
  #interpolate({ samples, channels }, channel) {
    const frame = Math.floor(this.#at);
    const i = frame * channels + channel;
    const isInside = frame > this.#start() && frame + 2 < this.#end;
    const a = isInside ? samples[i - channels] : this.#sampleNear(frame - 1, channel);
    const b = samples[i];
    const c = isInside ? samples[i + channels] : this.#sampleNear(frame + 1, channel);
    const d = isInside ? samples[i + 2 * channels] : this.#sampleNear(frame + 2, channel);
    const t = this.#at - frame;
    return b + 0.5 * t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a)));
  }

  /** The frame at which this pass of the first clip began. */
  #start() {
    return this.#sound && this.passed > 0 ? this.#sound.loopStart : 0;
  }

  /**
   * @param {number} frame counts from the first clip's start, and may lie outside this pass of it
   * @param {number} channel
   */
  #sampleNear(frame, channel) {
    const { channels } = this.#clips[0];
    if (this.#sound) {
      const { samples, loopStart, loopEnd } = this.#sound;
      let within = frame;
      if (frame < loopStart && this.passed > 0) {
        within = loopEnd - 1;
      } else if (frame >= loopEnd && this.#goesBack) {
        within = loopStart + ((frame - loopStart) % (loopEnd - loopStart));
      }
      return samples[within * channels + channel] ?? 0;
    }
    let rest = frame * channels + channel;
    if (rest < 0) {
      return this.#previous?.samples.at(rest) ?? 0;
    }
    for (const { samples } of this.#clips) {
      if (rest < samples.length) {
        return samples[rest];
      }
      rest -= samples.length;
    }
    return 0;
  }
}
