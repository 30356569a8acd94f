// The page that holds a game: what its parts and its compiled code are given.
import { Cover } from "./cover.js";
import { Downloader, PageError } from "./downloader.js";
import { Files } from "./files.js";
import { Frames } from "./frames.js";
import { Offer } from "./offer.js";

export { PageError };

/**
 * What the compiler tells the page.
 *
 * @typedef {object} Manifest
 * @property {{title: string, portal: string}} settings
 * @property {string[]} parts
 * @property {Record<string, number>} code the size of each .wasm file, by its path among the scripts
 * @property {import("./files.js").Listed[]} files
 */

export class Page {
  /** Whether the game has ended or failed. */
  isOver = false;

  /** The element that the game fills. */
  stage = /** @type {HTMLElement} */ (document.getElementById("kinora-stage"));

  /** The command line, from the address: `?args=--backend+software`. */
  args = new URLSearchParams(location.search).get("args")?.split(" ").filter(Boolean) ?? [];

  cover = new Cover();
  frames = new Frames();
  downloader = new Downloader((fraction) => this.cover.showProgress(fraction));

  #manifest;
  #failed = false;

  /** @type {Map<string, unknown>} */
  #parts = new Map();

  /** @type {Offer[]} */
  #offers = [];

  /** @param {Manifest} manifest */
  constructor(manifest) {
    this.#manifest = manifest;
    this.settings = manifest.settings;
    // A replay must have each load at the frame at which the recording had it.
    const replaying = this.args.some((word) => /^--replay(=|$)/.test(word));
    this.files = new Files(manifest.files, this.downloader, !replaying);
    this.downloader.expect(Object.values(manifest.code).reduce((sum, size) => sum + size, 0));
  }

  /**
   * Fetches a .wasm file that lies among the scripts, with the progress bar following it.
   *
   * @param {URL} url
   */
  fetchCode(url) {
    const name = url.href.slice(new URL("..", import.meta.url).href.length);
    return this.downloader.fetch(name, url, this.#manifest.code[name]);
  }

  async prepareParts() {
    await Promise.all(
      this.#manifest.parts.map(async (name) => {
        const part = await import(`../parts/${name}/part.js`).catch((error) => {
          throw PageError.ofDownload(`parts/${name}`, error);
        });
        this.#parts.set(name, await part.prepare(this));
      }),
    );
  }

  /** @param {string} name */
  part(name) {
    return this.#parts.get(name);
  }

  /** Shows the game, whose first frame has been drawn. */
  reveal() {
    performance.mark("kinora-first-frame");
    if (!this.isOver) {
      this.cover.hide();
    }
  }

  /**
   * Starts a file for the player to save. It is offered when the game is over, and all along if the
   * address asked for a recording.
   *
   * @param {string} name
   */
  offer(name) {
    const offer = new Offer(name);
    this.#offers.push(offer);
    if (this.args.some((word) => /^--record(=|$)/.test(word))) {
      document.getElementById("kinora-corner")?.append(offer.button());
    }
    return offer;
  }

  /** @param {string} detail */
  end(detail) {
    if (!this.isOver) {
      this.#stop("The game has ended.", detail, "Play again");
    }
  }

  /**
   * Shows the first failure. Later ones are likely to follow from it.
   *
   * @param {string} summary
   * @param {string} detail
   */
  fail(summary, detail) {
    if (!this.#failed) {
      this.#failed = true;
      this.#stop(summary, detail, "Reload");
    }
  }

  /** @param {unknown} error */
  crash(error) {
    console.error(error);
    if (error instanceof PageError) {
      this.fail(error.summary, error.message);
    } else {
      this.fail("The game stopped because of an error.", String(error));
    }
  }

  /**
   * @param {string} summary
   * @param {string} detail
   * @param {string} again
   */
  #stop(summary, detail, again) {
    this.isOver = true;
    this.frames.stop();
    const reload = Cover.button(again, () => location.reload());
    this.cover.showMessage(summary, detail, [
      reload,
      ...this.#offers.map((offer) => offer.button()),
    ]);
    dispatchEvent(new CustomEvent("kinora-over", { detail: { failed: this.#failed } }));
  }
}
