// Keeps a game's files in the app's storage. An app runs only once at a time, so nothing else
// writes there.
import { withCommits } from "../saves/mirror.js";
import { SlotCopies } from "./copies.js";
import { AppFolder } from "./folder.js";

/** @import { Bridge } from "./bridge.js" */
/** @import { Commit, Mirror } from "../saves/mirror.js" */

export class AppStorage {
  #bridge;

  /** @type {SlotStore[]} */
  #stores = [];

  /** @param {Bridge} bridge */
  constructor(bridge) {
    this.#bridge = bridge;
  }

  /**
   * @param {string} name
   * @param {Mirror} mirror
   */
  newStore(name, mirror) {
    const store = new SlotStore(new AppFolder(this.#bridge, name), mirror);
    this.#stores.push(store);
    return store;
  }

  /** Waits until every write so far has been stored, or has failed. */
  async whenWritten() {
    await Promise.all(this.#stores.map((store) => store.sent));
  }
}

class SlotStore {
  /** Settles once the commits that are pending now have ended. */
  sent = Promise.resolve();

  #folder;
  #mirror;

  /** @type {Map<string, SlotCopies>} */
  #slots = new Map();

  /**
   * @param {AppFolder} folder
   * @param {Mirror} mirror
   */
  constructor(folder, mirror) {
    this.#folder = folder;
    this.#mirror = mirror;
    mirror.send = () => void (this.sent = this.sent.then(() => this.#send()));
  }

  /** Reads the files into the mirror. It never rejects. */
  async start() {
    try {
      const names = await this.#folder.list();
      const slots = [...new Set(names.map(slotOf))].map((slot) => this.#copiesOf(slot));
      await Promise.all(slots.map((copies) => copies.read(names)));
      this.#mirror.refresh(new Map(slots.flatMap((copies) => [...copies.files])));
    } catch (error) {
      this.#mirror.problem = describe(error);
    }
  }

  /** Asks for the writes of all slots together, since the app may be about to be suspended. */
  async #send() {
    const commits = [...this.#mirror.pending];
    /** @type {Map<string, string>} */
    const problems = new Map();
    const slots = [...new Set(commits.flatMap(slotsOf))];
    await Promise.all(
      slots.map(async (slot) => problems.set(slot, await this.#write(slot, commits))),
    );
    for (const commit of commits) {
      const problem = slotsOf(commit)
        .map((slot) => problems.get(slot))
        .find(Boolean);
      if (problem) {
        this.#mirror.fail(1, problem);
      } else {
        this.#mirror.keep(1);
      }
    }
  }

  /**
   * @param {string} slot
   * @param {Commit[]} commits
   * @returns {Promise<string>} "" once their changes to the slot are stored, or why they are not
   */
  #write(slot, commits) {
    const copies = this.#copiesOf(slot);
    const files = [...withCommits(copies.files, commits)].filter(([path]) => slotOf(path) === slot);
    return copies.write(new Map(files)).then(() => "", describe);
  }

  /** @param {string} slot */
  #copiesOf(slot) {
    const copies = this.#slots.get(slot) ?? new SlotCopies(this.#folder, slot);
    this.#slots.set(slot, copies);
    return copies;
  }
}

/**
 * The name of every file starts with its slot's.
 *
 * @param {string} path
 */
function slotOf(path) {
  return path.slice(path.lastIndexOf("/") + 1).split(".")[0];
}

/** @param {Commit} commit */
function slotsOf(commit) {
  return commit.changes.map((change) => slotOf(change.path));
}

/** @param {unknown} error */
function describe(error) {
  const reason = error instanceof Error ? error.message : String(error);
  return `the app's storage cannot be used (${reason})`;
}
