// Fetches files of known sizes, and counts their bytes for the progress bar.

/** A failure in words for the player. */
export class PageError extends Error {
  /**
   * @param {string} summary
   * @param {string} detail
   */
  constructor(summary, detail) {
    super(detail);
    this.summary = summary;
  }

  /**
   * @param {string} name
   * @param {unknown} cause
   */
  static ofDownload(name, cause) {
    const reason = cause instanceof Error ? cause.message : String(cause);
    return new PageError("The game could not be downloaded.", `${name}: ${reason}`);
  }
}

export class Downloader {
  #expected = 0;
  #received = 0;
  #onProgress;

  /** @param {(fraction: number) => void} onProgress */
  constructor(onProgress) {
    this.#onProgress = onProgress;
  }

  /** @param {number} bytes */
  expect(bytes) {
    this.#expected += bytes;
  }

  /**
   * @param {string} name what a message calls the file
   * @param {URL | string} url
   * @param {number} size
   * @returns {Promise<Uint8Array<ArrayBuffer>>}
   */
  async fetch(name, url, size) {
    try {
      const response = await fetch(url);
      if (!response.ok) {
        throw new Error(`the server answered ${response.status}`);
      }
      return await this.#read(response, size);
    } catch (error) {
      throw PageError.ofDownload(name, error);
    }
  }

  /**
   * @param {Response} response
   * @param {number} size
   */
  async #read(response, size) {
    const bytes = new Uint8Array(size);
    const reader = response.body?.getReader();
    let length = 0;
    for (let part = await reader?.read(); part?.value; part = await reader?.read()) {
      length += part.value.length;
      if (length > size) {
        await reader?.cancel();
        break;
      }
      bytes.set(part.value, length - part.value.length);
      this.#received += part.value.length;
      this.#onProgress(Math.min(1, this.#received / this.#expected));
    }
    // Some servers answer for a missing file with a page of their own.
    if (length !== size) {
      throw new Error(`the server sent something other than its ${size} bytes`);
    }
    return bytes;
  }
}
