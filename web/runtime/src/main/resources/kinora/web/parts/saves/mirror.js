import { apply } from "./files.js";

/** @import { Change, Files, StoredFile } from "./files.js" */

/**
 * @typedef {object} Commit the changes of one job, on their way to the store
 * @property {number} number greater than that of any earlier commit of this mirror
 * @property {Change[]} changes
 * @property {(problem: string) => void} done hears "" once they are stored, or why they are not
 */

/**
 * A game's files in memory, since the game cannot wait for a store: what is known to be stored,
 * under the commits that are pending. The Java side is SaveMirror.
 */
export class Mirror {
  /** Why the files are not known, or "" once they are. */
  problem = "the saves have not been read yet";

  /** @type {Commit[]} The earliest first. */
  pending = [];

  /** Set by the store, to hear that a commit is pending. */
  send = () => {};

  /** Set by the store, to hear that the page may run no other task. */
  hurry = () => {};

  #commits = 0;

  /** @type {Files} */
  #stored = new Map();

  /** @type {Files} */
  #shown = new Map();

  /** @type {Map<string, Change>} */
  #staged = new Map();

  /** @returns {string[]} */
  paths() {
    return [...this.#shown.keys()];
  }

  /**
   * @param {string} path
   * @returns {{time: number, bytes: Int8Array} | null}
   */
  get(path) {
    const file = this.#shown.get(path);
    if (!file) {
      return null;
    }
    const { buffer, byteOffset, length } = file.bytes;
    return { time: file.time, bytes: new Int8Array(buffer, byteOffset, length) };
  }

  /**
   * @param {string} path
   * @param {string} id
   * @param {Int8Array} bytes
   */
  put(path, id, bytes) {
    const file = { id, time: Date.now(), bytes: new Uint8Array(bytes) };
    this.#stage(path, file);
    this.#shown.set(path, file);
  }

  /** @param {string} path */
  remove(path) {
    if (this.#shown.delete(path)) {
      this.#stage(path, null);
    }
  }

  /**
   * @param {string} path
   * @param {StoredFile | null} file
   */
  #stage(path, file) {
    const own = this.pending.flatMap((commit) => commit.changes).filter((c) => c.path === path);
    const ids = [this.#stored.get(path), ...own.map((c) => c.file)].map((f) => f?.id ?? "");
    this.#staged.set(path, { path, file, known: [...new Set(ids)] });
  }

  /**
   * Sends what has been put and removed to the store, all or nothing.
   *
   * @param {Commit["done"]} done
   */
  commit(done) {
    const changes = [...this.#staged.values()];
    this.#staged.clear();
    if (changes.length === 0) {
      done("");
    } else {
      this.pending.push({ number: ++this.#commits, changes, done });
      this.send();
    }
  }

  /**
   * Takes what the store holds, without any pending commit.
   *
   * @param {Files} files
   */
  refresh(files) {
    this.problem = "";
    this.#stored = files;
    this.#shown = withCommits(files, this.pending);
  }

  /**
   * Ends the earliest commits as stored.
   *
   * @param {number} count
   * @param {Files} [before] what the store held without them
   */
  keep(count, before = this.#stored) {
    const commits = this.pending.splice(0, count);
    this.refresh(withCommits(before, commits));
    commits.forEach((commit) => commit.done(""));
  }

  /**
   * Undoes the earliest commits.
   *
   * @param {number} count
   * @param {string} problem
   */
  fail(count, problem) {
    const commits = this.pending.splice(0, count);
    this.refresh(this.#stored);
    commits.forEach((commit) => commit.done(problem));
  }
}

/**
 * @param {Files} files
 * @param {Commit[]} commits
 * @returns {Files} a changed copy
 */
export function withCommits(files, commits) {
  const changed = new Map(files);
  commits.forEach((commit) => apply(changed, commit.changes));
  return changed;
}
