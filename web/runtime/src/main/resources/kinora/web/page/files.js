// The game's own files, which were listed when it was built.

/** @typedef {{name: string, url: string, size: number, deferred?: boolean, padded?: boolean}} Listed */

/** Chromium fails requests when thousands are open together. */
const MOST_AT_ONCE = 32;

export class Files {
  #downloader;

  /** @type {Map<string, Listed>} */
  #listed;

  /** @type {Listed[]} */
  #first;

  /** @type {Map<string, Uint8Array>} */
  #fetched = new Map();

  /** @type {Map<string, Promise<void>>} */
  #underWay = new Map();

  #open = 0;

  /** @type {((value?: unknown) => void)[]} */
  #waiting = [];

  /**
   * @param {Listed[]} listed
   * @param {import("./downloader.js").Downloader} downloader
   * @param {boolean} deferring whether deferred files are left until they are asked for
   */
  constructor(listed, downloader, deferring) {
    this.#listed = new Map(listed.map((file) => [file.name, file]));
    this.#first = listed.filter((file) => !(deferring && file.deferred));
    this.#downloader = downloader;
    downloader.expect(this.#first.reduce((sum, file) => sum + file.size, 0));
  }

  /** Fetches the files that the game starts with. */
  async fetchAll() {
    await Promise.all(this.#first.map((file) => this.#fetch(file)));
  }

  /**
   * Fetches a deferred file, and gives null or why that failed. A later call tries again.
   *
   * @param {string} name
   * @returns {Promise<string | null>}
   */
  async fetchLater(name) {
    const file = /** @type {Listed} */ (this.#listed.get(name));
    const download =
      this.#underWay.get(name) ?? this.#fetch(file).finally(() => this.#underWay.delete(name));
    this.#underWay.set(name, download);
    return download.then(
      () => null,
      (/** @type {Error} */ error) => error.message.replace(`${name}: `, ""),
    );
  }

  /** @param {Listed} file */
  async #fetch({ name, url, size, padded }) {
    if (this.#open++ >= MOST_AT_ONCE) {
      await new Promise((resolve) => this.#waiting.push(resolve));
    }
    try {
      const padding = padded ? 1 : 0;
      this.add(name, (await this.#downloader.fetch(name, url, size + padding)).subarray(padding));
    } finally {
      this.#open--;
      this.#waiting.shift()?.();
    }
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  add(name, bytes) {
    this.#fetched.set(name, bytes);
  }

  names() {
    return [...this.#listed.keys()];
  }

  /** @param {string} name */
  size(name) {
    return this.#fetched.get(name)?.length ?? this.#listed.get(name)?.size ?? -1;
  }

  /** @param {string} name */
  read(name) {
    const bytes = this.#fetched.get(name);
    return bytes ? new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length) : null;
  }
}
