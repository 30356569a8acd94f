// A file that the game writes and the player may save.
import { Cover } from "./cover.js";

/** So many pieces are joined into a blob, which the browser is free to keep on disk. */
const PIECES = 4096;

export class Offer {
  #name;

  /** @type {BlobPart[]} */
  #pieces = [];

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
  }

  /** @param {Int8Array<ArrayBuffer>} bytes */
  append(bytes) {
    if (this.#pieces.push(bytes) === PIECES) {
      this.#pieces = [new Blob(this.#pieces)];
    }
  }

  /** Returns a button that saves all that has been written by the time it is pressed. */
  button() {
    const button = Cover.button(`Save ${this.#name}`, () => {
      const link = document.createElement("a");
      link.download = this.#name;
      link.href = URL.createObjectURL(new Blob(this.#pieces, { type: "application/octet-stream" }));
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
    });
    // The game keeps the keyboard.
    button.addEventListener("mousedown", (event) => event.preventDefault());
    return button;
  }
}
