// A folder of the app's own, which the system backs up and never clears.

/** @import { Bridge } from "./bridge.js" */

const DOES_NOT_EXIST = "OS-PLUG-FILE-0008";

export class AppFolder {
  #bridge;
  #path;

  /**
   * @param {Bridge} bridge
   * @param {string} path
   */
  constructor(bridge, path) {
    this.#bridge = bridge;
    this.#path = path;
  }

  /** @returns {Promise<string[]>} the names of its files */
  async list() {
    try {
      /** @type {{files: {name: string}[]}} */
      const { files } = await this.#call("readdir", { path: this.#path });
      return files.map((file) => file.name);
    } catch (error) {
      if (/** @type {{code?: string}} */ (error).code === DOES_NOT_EXIST) {
        return [];
      }
      throw error;
    }
  }

  /**
   * @param {string} name
   * @returns {Promise<string>}
   */
  async read(name) {
    return (await this.#call("readFile", this.#text(name))).data;
  }

  /**
   * Writes a file in place, so an app that is killed can leave the start of it.
   *
   * @param {string} name
   * @param {string} data
   */
  async write(name, data) {
    await this.#call("writeFile", { ...this.#text(name), data, recursive: true });
  }

  /** @param {string} name */
  #text(name) {
    return { path: `${this.#path}/${name}`, encoding: "utf8" };
  }

  /**
   * @param {string} method
   * @param {object} options
   */
  #call(method, options) {
    return this.#bridge.nativePromise("Filesystem", method, { directory: "LIBRARY", ...options });
  }
}
