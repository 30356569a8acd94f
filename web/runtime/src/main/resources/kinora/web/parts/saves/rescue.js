// A copy, in localStorage, of the writes that a hidden tab has not seen stored. A browser may drop
// the transactions of a page that is leaving, but a write to localStorage is done when it returns.
import { fromText, toText } from "./files.js";

/** @import { Change, FileText } from "./files.js" */

/**
 * A commit as other tabs see it.
 *
 * @typedef {object} Entry
 * @property {string} writer names one visit to the page
 * @property {number} number
 * @property {Change[]} changes
 */

/** No more would fit, and turning them into text would keep the tab from its transaction. */
const MOST_BYTES = 4 << 20;

export class Rescue {
  #prefix;
  #key;

  /**
   * @param {string} name the game's database
   * @param {string} writer
   */
  constructor(name, writer) {
    this.#prefix = `${name}/`;
    this.#key = this.#prefix + writer;
  }

  /** @param {string | null} key */
  concerns(key) {
    return key !== null && key.startsWith(this.#prefix) && key !== this.#key;
  }

  /** @param {Entry[]} entries take the place of those that this page held before */
  hold(entries) {
    const changes = entries.flatMap((entry) => entry.changes);
    const size = changes.reduce((sum, { file }) => sum + (file?.bytes.length ?? 0), 0);
    ifAllowed(() => {
      localStorage.removeItem(this.#key);
      if (entries.length > 0 && size <= MOST_BYTES) {
        const text = JSON.stringify(entries, (key, value) =>
          key === "file" && value ? toText(value) : value,
        );
        localStorage.setItem(this.#key, text);
      }
    });
  }

  /** @returns {{entries: Entry[], forget(): void}[]} what each other page holds */
  others() {
    const keys = ifAllowed(() => Object.keys(localStorage)) ?? [];
    return keys
      .filter((key) => this.concerns(key))
      .map((key) => {
        const text = localStorage.getItem(key);
        return {
          entries: ifAllowed(() => parse(text ?? "[]")) ?? [],
          forget: () => void (localStorage.getItem(key) === text && localStorage.removeItem(key)),
        };
      });
  }
}

/**
 * @param {string} text
 * @returns {Entry[]}
 */
function parse(text) {
  return JSON.parse(text, (key, value) =>
    key === "file" && value ? fromText(/** @type {FileText} */ (value)) : value,
  );
}

/**
 * Where localStorage is full or forbidden, the transaction is the only way.
 *
 * @template T
 * @param {() => T} work
 */
function ifAllowed(work) {
  try {
    return work();
  } catch {
    return undefined;
  }
}
