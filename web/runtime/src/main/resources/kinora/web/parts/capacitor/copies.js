// The files of one slot, as they lie in the app's storage: all in one text, of which there are up to
// three copies. The plugin can neither force a file to the disk nor replace one in a single step. So
// a write spares the latest copy, for a kill, and the one found at the start, for a loss of power.
import { fromText, toText } from "../saves/files.js";

/** @import { AppFolder } from "./folder.js" */
/** @import { Files, FileText } from "../saves/files.js" */

const FORMAT = 1;
const PLACES = [0, 1, 2];

export class SlotCopies {
  /** @type {Files} What the latest copy holds. */
  files = new Map();

  #folder;
  #slot;
  #serial = 0;
  #latest = -1;
  #found = -1;

  /**
   * @param {AppFolder} folder
   * @param {string} slot
   */
  constructor(folder, slot) {
    this.#folder = folder;
    this.#slot = slot;
  }

  /** @param {string[]} present the names of the folder's files */
  async read(present) {
    for (const place of PLACES.filter((each) => present.includes(this.#name(each)))) {
      const copy = decode(await this.#folder.read(this.#name(place)));
      if (copy && copy.serial > this.#serial) {
        this.files = copy.files;
        this.#serial = copy.serial;
        this.#latest = this.#found = place;
      }
    }
  }

  /** @param {Files} files */
  async write(files) {
    const [place] = PLACES.filter((each) => each !== this.#latest && each !== this.#found);
    await this.#folder.write(this.#name(place), encode(this.#serial + 1, files));
    this.files = files;
    this.#serial++;
    this.#latest = place;
  }

  /** @param {number} place */
  #name(place) {
    return `${this.#slot}.${place}.json`;
  }
}

/**
 * The text is ASCII, so that the start of it is never half a character, which could not be read.
 *
 * @param {number} serial
 * @param {Files} files
 */
function encode(serial, files) {
  const texts = Object.fromEntries([...files].map(([path, file]) => [path, toText(file)]));
  return JSON.stringify({ kinora: FORMAT, serial, files: texts }).replace(
    /[^ -~]/g,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/**
 * @param {string} text
 * @returns {{serial: number, files: Files} | null} null for a copy that was not finished
 */
function decode(text) {
  let format;
  try {
    /** @type {{kinora: number, serial: number, files: Record<string, FileText>}} */
    const { kinora, serial, files } = JSON.parse(text);
    format = kinora;
    if (format === FORMAT) {
      const entries = Object.entries(files);
      return { serial, files: new Map(entries.map(([path, file]) => [path, fromText(file)])) };
    }
  } catch {
    return null;
  }
  if (format > FORMAT) {
    throw new Error(`it has format ${format}, and this engine knows ${FORMAT}; update the game`);
  }
  return null;
}
