// Keeps a game's files in an IndexedDB database of its own.
//
// A tab that is closing gets no answer to a read, and must not write over another tab's save
// unseen. So a write only appends its changes to `log`. Any tab then moves the log into `files`,
// whose keys are [path, id] so that a file which has not changed is not read again. A commit can
// also come by way of the rescue, so `applied` has the number of each recent writer's last one.
import { apply } from "./files.js";
import { Rescue } from "./rescue.js";

/** @import { Files, StoredFile } from "./files.js" */
/** @import { Commit, Mirror } from "./mirror.js" */
/** @import { Entry } from "./rescue.js" */

const STORES = ["files", "log", "applied"];
const MOST_WRITERS = 100;

export class Database {
  #name;
  #mirror;
  #writer = crypto.getRandomValues(new Uint32Array(2)).join("-");
  #rescue;
  #rescuing = false;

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
    this.#rescue = new Rescue(name, this.#writer);
    mirror.send = () => queueMicrotask(() => void this.#sendNext());
    mirror.hurry = () => this.#sendAll();
  }

  /** Reads the files into the mirror, and goes on following other tabs. It never rejects. */
  async start() {
    try {
      this.#tabs = new BroadcastChannel(this.#name);
      this.#tabs.onmessage = () => this.#refreshIfPossible();
      addEventListener("storage", ({ key, newValue }) => {
        if (newValue && this.#rescue.concerns(key)) {
          this.#refreshIfPossible();
        }
      });
      await this.#refresh();
    } catch (error) {
      this.#mirror.problem = describe(error);
    }
  }

  /** @returns {Promise<IDBDatabase>} */
  async #open() {
    const opening = indexedDB.open(this.#name, 1);
    opening.onupgradeneeded = () => {
      STORES.forEach((store) =>
        opening.result.createObjectStore(store, { autoIncrement: store === "log" }),
      );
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

  /** Sends one commit at a time, since one that does not fit fails all that wait beside it. */
  async #sendNext() {
    const isDue = () => this.#sent === 0 && this.#mirror.pending.length > 0;
    try {
      const connection = isDue() && (this.#connection ?? (await this.#open()));
      if (connection && isDue()) {
        this.#append(connection, this.#mirror.pending.slice(0, 1));
      }
    } catch (error) {
      if (isDue()) {
        this.#mirror.fail(this.#mirror.pending.length, describe(error));
        this.#updateRescue();
      }
    }
  }

  #sendAll() {
    this.#rescuing = true;
    const unsent = this.#mirror.pending.slice(this.#sent);
    try {
      if (this.#connection && unsent.length > 0) {
        this.#append(this.#connection, unsent);
      }
    } catch {
      // If the page lives on, they are sent in their turn, which reports the failure.
    }
    this.#updateRescue();
  }

  #updateRescue() {
    if (this.#rescuing) {
      this.#rescue.hold(this.#mirror.pending.map((commit) => this.#entryOf(commit)));
      this.#rescuing = this.#mirror.pending.length > 0;
    }
  }

  /**
   * @param {Commit} commit
   * @returns {Entry}
   */
  #entryOf({ number, changes }) {
    return { writer: this.#writer, number, changes };
  }

  /**
   * @param {IDBDatabase} connection
   * @param {Commit[]} commits
   */
  #append(connection, commits) {
    const transaction = connection.transaction("log", "readwrite", { durability: "strict" });
    commits.forEach((commit) => transaction.objectStore("log").add(this.#entryOf(commit)));
    transaction.commit();
    this.#sent += commits.length;
    transaction.oncomplete = transaction.onabort = (event) => {
      this.#sent -= commits.length;
      if (event.type === "complete") {
        this.#mirror.keep(commits.length);
        this.#tabs?.postMessage("written");
        this.#refreshIfPossible();
      } else if (commits.length === 1 || this.#sent > 0) {
        // Several are otherwise tried again one by one, which must not put them after later ones.
        this.#mirror.fail(commits.length, describe(transaction.error));
      }
      this.#updateRescue();
      this.#mirror.send();
    };
  }

  /** A mirror that is out of date loses nothing, and the next write tries again. */
  #refreshIfPossible() {
    this.#refresh().catch(() => {});
  }

  async #refresh() {
    const connection = this.#connection ?? (await this.#open());
    const transaction = connection.transaction(STORES, "readwrite", { durability: "strict" });
    const [files, log, applied] = STORES.map((store) => transaction.objectStore(store));
    /** @type {[Files, Entry[], Map<string, number> | undefined]} */
    const [before, logged, last = new Map()] = await Promise.all([
      this.#read(files),
      resultOf(log.getAll()),
      resultOf(applied.get("last")),
    ]);
    const rescued = this.#rescue.others();
    const entries = [...logged, ...rescued.flatMap((held) => held.entries)];
    const after = new Map(before);
    for (const { writer, number, changes } of entries) {
      if (number > (last.get(writer) ?? 0)) {
        last.delete(writer);
        last.set(writer, number);
        apply(after, changes);
      }
    }
    // In a store that is full this aborts, and leaves the log to say the same next time.
    if (entries.length > 0) {
      before.forEach((file, path) => after.get(path) === file || files.delete([path, file.id]));
      after.forEach((file, path) => before.get(path) === file || files.put(file, [path, file.id]));
      applied.put(new Map([...last].slice(-MOST_WRITERS)), "last");
      log.clear();
    }
    transaction.oncomplete = () => rescued.forEach((held) => held.forget());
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
