// Keeps a game's files in a portal's storage, which holds one text. It is read again before each
// write, so that what was saved on another device is not lost.
import { fromText, toText } from "./files.js";
import { withCommits } from "./mirror.js";

/** @import { Files, FileText } from "./files.js" */
/** @import { Mirror } from "./mirror.js" */
/** @import { PortalStorage } from "../portal/part.js" */

const FORMAT = 1;
const ATTEMPT_MILLIS = 10_000;
const FIRST_WAIT_MILLIS = 100;
const LONGEST_WAIT_MILLIS = 30_000;

/** The portal's space is small, and its text is never half written. */
const LEFT_OUT = /\.previous\.json$/;

/** A failure that trying again will not cure. */
class Refusal extends Error {}

export class Cloud {
  #key;
  #storage;
  #mirror;
  #sending = false;

  /**
   * @param {string} key
   * @param {PortalStorage} storage
   * @param {Mirror} mirror
   */
  constructor(key, storage, mirror) {
    this.#key = key;
    this.#storage = storage;
    this.#mirror = mirror;
    mirror.problem = "the portal has not given the saves yet";
    mirror.send = () => queueMicrotask(() => void this.#send());
  }

  /** Reads the files into the mirror. It never rejects. */
  async start() {
    try {
      this.#mirror.refresh(await this.#persist(async () => decode(await this.#load())));
    } catch (error) {
      this.#mirror.problem = messageOf(error);
    }
  }

  async #send() {
    if (this.#sending) {
      return;
    }
    this.#sending = true;
    let most = Infinity;
    while (this.#mirror.pending.length > 0) {
      const count = Math.min(most, this.#mirror.pending.length);
      try {
        this.#mirror.keep(count, await this.#write(count));
      } catch (error) {
        // One slot that is too large must not take the others with it.
        most = 1;
        if (count === 1) {
          this.#mirror.fail(1, messageOf(error));
        }
      }
    }
    this.#sending = false;
  }

  /**
   * @param {number} count of the earliest commits
   * @returns {Promise<Files>} what the portal held without them
   */
  #write(count) {
    /** @type {{before: Files, text: string} | undefined} */
    let last;
    return this.#persist(async () => {
      const found = await this.#load();
      // The last attempt may have arrived, though its answer did not.
      if (found !== last?.text) {
        const before = decode(found);
        last = { before, text: encode(withCommits(before, this.#mirror.pending.slice(0, count))) };
      }
      if (found !== last.text) {
        await timed(this.#storage.save(this.#key, last.text));
      }
      return last.before;
    });
  }

  #load() {
    return timed(this.#storage.load(this.#key));
  }

  /**
   * Makes attempts at doubling intervals, until one succeeds or is refused.
   *
   * @template T
   * @param {() => Promise<T>} attempt
   * @returns {Promise<T>}
   */
  async #persist(attempt) {
    for (let wait = FIRST_WAIT_MILLIS; ; wait = Math.min(2 * wait, LONGEST_WAIT_MILLIS)) {
      try {
        return await attempt();
      } catch (error) {
        if (error instanceof Refusal) {
          throw error;
        }
        const refusal = this.#storage.refusalOf(error);
        if (refusal) {
          throw new Refusal(refusal);
        }
        if (wait === FIRST_WAIT_MILLIS) {
          console.warn(`The portal's storage has failed, and is tried again: ${messageOf(error)}`);
        }
      }
      await new Promise((resolve) => setTimeout(resolve, wait));
      await this.#storage.whenAllowed();
    }
  }
}

/**
 * @template T
 * @param {Promise<T>} call
 * @returns {Promise<T>}
 */
function timed(call) {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("no answer came")), ATTEMPT_MILLIS);
    call.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

/** @param {unknown} error */
function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/** @param {Files} files */
function encode(files) {
  const kept = [...files].filter(([path]) => !LEFT_OUT.test(path));
  const texts = Object.fromEntries(kept.map(([path, file]) => [path, toText(file)]));
  return JSON.stringify({ kinora: FORMAT, files: texts });
}

/**
 * @param {string} text
 * @returns {Files}
 */
function decode(text) {
  if (text === "") {
    return new Map();
  }
  try {
    /** @type {{kinora: unknown, files: Record<string, FileText>}} */
    const { kinora: format, files } = JSON.parse(text);
    if (typeof format === "number" && format > FORMAT) {
      throw new Refusal(
        `the portal's saves have format ${format}, and this engine knows ${FORMAT}; update the game`,
      );
    }
    if (format === FORMAT) {
      return new Map(Object.entries(files).map(([path, file]) => [path, fromText(file)]));
    }
  } catch (error) {
    if (error instanceof Refusal) {
      throw error;
    }
  }
  // What is damaged, or was written without Kinora, is kept beside the new saves.
  return new Map([["/unread", { id: "unread", time: 0, bytes: new TextEncoder().encode(text) }]]);
}
