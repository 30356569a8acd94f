// The game's own files, which were listed when it was built.

/** @typedef {{name: string, url: string, size: number}} Listed */

export class Files {
  #listed;
  #downloader;

  /** @type {Map<string, Uint8Array>} */
  #fetched = new Map();

  /**
   * @param {Listed[]} listed
   * @param {import("./downloader.js").Downloader} downloader
   */
  constructor(listed, downloader) {
    this.#listed = listed;
    this.#downloader = downloader;
    downloader.expect(listed.reduce((sum, file) => sum + file.size, 0));
  }

  async fetchAll() {
    await Promise.all(
      this.#listed.map(async ({ name, url, size }) =>
        this.add(name, await this.#downloader.fetch(name, url, size)),
      ),
    );
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  add(name, bytes) {
    this.#fetched.set(name, bytes);
  }

  names() {
    return this.#listed.map((file) => file.name);
  }

  /** @param {string} name */
  read(name) {
    const bytes = this.#fetched.get(name);
    return bytes ? new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length) : null;
  }
}
