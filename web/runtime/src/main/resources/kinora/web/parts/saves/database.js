// Keeps a game's files in an IndexedDB database of its own.
//
// A tab that is closing gets no answer to a read, and must not write over another tab's save
// unseen. So a write only appends its changes to `log`. Any tab then moves the log into `files`,
// whose keys are [path, id] so that a file which has not changed is not read again.
import { apply } from "./files.js";

/** @import { Change, Files, StoredFile } from "./files.js" */
/** @import { Commit, Mirror } from "./mirror.js" */

export class Database {
  #name;
  #mirror;

  /** @type {IDBDatabase | null} */
  #connection = null;

  /** @type {BroadcastChannel | null} Tells the game's other tabs of a write. */
  #tabs = null;

  /** @type {Files} As they were last read. */
  #files = new Map();

  /** How many of the mirror's pending commits are in a transaction. */
  #sent = 0;

  /**
   * @param {string} name
   * @param {Mirror} mirror
   */
  constructor(name, mirror) {
    this.#name = name;
    this.#mirror = mirror;
    // One transaction takes all the writes of a moment: of several, a closing tab ends only one.
    mirror.send = () => queueMicrotask(() => void this.#send());
  }

  /** Reads the files into the mirror, and goes on following other tabs. It never rejects. */
  async start() {
    try {
      await this.#refresh();
      this.#tabs = new BroadcastChannel(this.#name);
      this.#tabs.onmessage = () => this.#refreshIfPossible();
    } catch (error) {
      this.#mirror.problem = describe(error);
    }
  }

  /** @returns {Promise<IDBDatabase>} */
  async #open() {
    const opening = indexedDB.open(this.#name, 1);
    opening.onupgradeneeded = () => {
      opening.result.createObjectStore("files");
      opening.result.createObjectStore("log", { autoIncrement: true });
    };
    const connection = await resultOf(opening);
    // The browser closes it when the player clears the site's data. The next write opens another.
    connection.onclose = connection.onversionchange = () => {
      connection.close();
      this.#connection = null;
    };
    this.#connection = connection;
    return connection;
  }

  async #send() {
    try {
      const connection = this.#connection ?? (await this.#open());
      const commits = this.#mirror.pending.slice(this.#sent);
      if (commits.length > 0) {
        this.#append(connection, commits);
      }
    } catch (error) {
      // With transactions still open, the rest is tried again as they end, to keep the order.
      if (this.#sent === 0) {
        this.#mirror.fail(this.#mirror.pending.length, describe(error));
      }
    }
  }

  /**
   * @param {IDBDatabase} connection
   * @param {Commit[]} commits
   */
  #append(connection, commits) {
    const transaction = connection.transaction("log", "readwrite", { durability: "strict" });
    commits.forEach((commit) => transaction.objectStore("log").add(commit.changes));
    transaction.commit();
    this.#sent += commits.length;
    transaction.oncomplete = () => {
      this.#sent -= commits.length;
      this.#mirror.keep(commits.length);
      this.#tabs?.postMessage("written");
      this.#mirror.send();
      this.#refreshIfPossible();
    };
    transaction.onabort = () => {
      this.#sent -= commits.length;
      if (commits.length > 1 && this.#sent === 0 && this.#connection === connection) {
        // One slot that is too large must not take the others with it.
        commits.forEach((commit) => this.#append(connection, [commit]));
      } else {
        this.#mirror.fail(commits.length, describe(transaction.error));
        this.#mirror.send();
      }
    };
  }

  /** A mirror that is out of date loses nothing, and the next write tries again. */
  #refreshIfPossible() {
    this.#refresh().catch(() => {});
  }

  async #refresh() {
    const connection = this.#connection ?? (await this.#open());
    const transaction = connection.transaction(["files", "log"], "readwrite", {
      durability: "strict",
    });
    const store = transaction.objectStore("files");
    const log = transaction.objectStore("log");
    /** @type {[Change[][], Files]} */
    const [entries, before] = await Promise.all([resultOf(log.getAll()), this.#read(store)]);
    const after = new Map(before);
    entries.forEach((changes) => apply(after, changes));
    // In a store that is full this aborts, and leaves the log to say the same next time.
    before.forEach((file, path) => after.get(path) === file || store.delete([path, file.id]));
    after.forEach((file, path) => before.get(path) === file || store.put(file, [path, file.id]));
    if (entries.length > 0) {
      log.clear();
    }
    transaction.commit();
    this.#files = after;
    this.#mirror.refresh(after);
  }

  /**
   * @param {IDBObjectStore} store
   * @returns {Promise<Files>}
   */
  async #read(store) {
    const keys = /** @type {[string, string][]} */ (await resultOf(store.getAllKeys()));
    const files = keys.map(async ([path, id]) => {
      const last = this.#files.get(path);
      /** @type {StoredFile} */
      const file = last?.id === id ? last : await resultOf(store.get([path, id]));
      return /** @type {const} */ ([path, file]);
    });
    return new Map(await Promise.all(files));
  }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error ?? new Error("no reason is given"));
  });
}

/**
 * @param {unknown} error
 * @returns {string} the end of a message
 */
function describe(error) {
  return error instanceof DOMException && error.name === "QuotaExceededError"
    ? "the browser's storage for this site is full; free some space"
    : `the browser's storage cannot be used (${String(error)}); allow this site to store data`;
}
