import { element } from "./elements.js";

/** @typedef {{address: string, hotX: number, hotY: number}} CursorImage */

/**
 * The mouse's cursor. A browser confines it only by locking it, which hides it and stops it, so its
 * place is then worked out from its movements and a picture is drawn there.
 */
export class Cursor {
  // In the viewport.
  x = 0;
  y = 0;

  #root;
  #picture = element("img", "position:fixed;pointer-events:none;display:none");
  #arrow = element(
    "div",
    "position:fixed;pointer-events:none;display:none;width:12px;height:18px;background:#fff;" +
      "clip-path:polygon(0 0,100% 70%,40% 70%,0 100%);mix-blend-mode:difference",
  );
  #visible = true;
  #confined = false;

  /** @type {CursorImage | null} */
  #image = null;

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  constructor(root, signal) {
    this.#root = root;
    root.append(this.#picture, this.#arrow);
    document.addEventListener("pointerlockchange", () => this.#locked(), { signal });
    signal.addEventListener("abort", () => this.setConfined(false));
  }

  /** @param {boolean} visible */
  setVisible(visible) {
    this.#visible = visible;
    this.#show();
  }

  /** @param {CursorImage | null} image */
  setImage(image) {
    this.#image = image;
    if (image) this.#picture.src = image.address;
    this.#show();
  }

  /**
   * Returns whether the browser can do it.
   * @param {boolean} confined
   */
  setConfined(confined) {
    if (!this.#root.requestPointerLock) return false;
    this.#confined = confined;
    if (!confined && this.#isLocked()) document.exitPointerLock();
    if (navigator.userActivation?.isActive) this.retry();
    return true;
  }

  /** Asks for the lock if it is wanted. A refusal stands until the next click. */
  retry() {
    if (this.#confined && !this.#isLocked()) {
      Promise.resolve(this.#root.requestPointerLock()).catch(() => {});
    }
  }

  /**
   * Moves to where an event puts the mouse.
   * @param {PointerEvent} event
   */
  follow(event) {
    if (this.#isLocked()) {
      const box = this.#root.getBoundingClientRect();
      this.x = Math.max(box.left, Math.min(box.right - 1, this.x + event.movementX));
      this.y = Math.max(box.top, Math.min(box.bottom - 1, this.y + event.movementY));
      this.#draw();
    } else {
      this.x = event.clientX;
      this.y = event.clientY;
    }
    return this;
  }

  #isLocked() {
    return document.pointerLockElement === this.#root;
  }

  /** The game may have changed its mind while the browser decided. */
  #locked() {
    if (!this.#confined && this.#isLocked()) document.exitPointerLock();
    this.#draw();
  }

  #show() {
    const image = this.#image;
    const look = image ? `url("${image.address}") ${image.hotX} ${image.hotY}, auto` : "";
    this.#root.style.cursor = this.#visible ? look : "none";
    this.#draw();
  }

  #draw() {
    const drawn = this.#image ? this.#picture : this.#arrow;
    for (const each of [this.#picture, this.#arrow]) {
      each.style.display = each === drawn && this.#visible && this.#isLocked() ? "block" : "none";
    }
    drawn.style.left = `${this.x - (this.#image?.hotX ?? 0)}px`;
    drawn.style.top = `${this.y - (this.#image?.hotY ?? 0)}px`;
  }
}
