import { element } from "./elements.js";

const FILL = "position:absolute;left:0;top:0;width:100%;height:100%;";

/** The element that fills the container, with its size in device pixels and its covered edges. */
export class Surface {
  root = element(
    "div",
    `${FILL}overflow:hidden;outline:none;touch-action:none;user-select:none;` +
      "-webkit-user-select:none;-webkit-touch-callout:none;-webkit-tap-highlight-color:transparent",
  );
  width = 0;
  height = 0;

  /** Called when the size has changed. */
  onResize = () => {};

  /** The viewport, padded by what a notch or a system bar covers. */
  #screen = element(
    "div",
    "position:fixed;inset:0;visibility:hidden;padding:env(safe-area-inset-top) " +
      "env(safe-area-inset-right) env(safe-area-inset-bottom) env(safe-area-inset-left)",
  );

  /** A half turn moves the notch to the other side, and changes no size but this one's. */
  #corner = element(
    "div",
    "position:fixed;visibility:hidden;" +
      "width:env(safe-area-inset-left);height:env(safe-area-inset-top)",
  );
  #queue;
  #longestSide = 16384;
  #ratio = 0;
  #scale = 0;
  #covered = "0,0,0,0";
  #stale = true;

  /** @type {ResizeObserverSize | undefined} */
  #devicePixels;

  /**
   * @param {HTMLElement} stage
   * @param {import('./events.js').EventQueue} queue
   * @param {AbortSignal} signal
   */
  constructor(stage, queue, signal) {
    this.#queue = queue;
    this.root.tabIndex = -1;
    this.root.append(this.#screen, this.#corner);
    stage.append(this.root);
    const observer = new ResizeObserver((entries) => {
      const own = entries.find((entry) => entry.target === this.root);
      if (own) this.#devicePixels = own.devicePixelContentBoxSize?.[0];
      this.#stale = true;
    });
    const exact = "devicePixelContentBoxSize" in ResizeObserverEntry.prototype;
    observer.observe(this.root, { box: exact ? "device-pixel-content-box" : "content-box" });
    observer.observe(this.#screen);
    observer.observe(this.#corner);
    signal.addEventListener("abort", () => {
      observer.disconnect();
      this.root.remove();
    });
  }

  /** Returns a canvas that takes the last one's place, since each has one kind of context. */
  newCanvas() {
    this.root.querySelector("canvas")?.remove();
    const canvas = element("canvas", FILL);
    this.root.prepend(canvas);
    return canvas;
  }

  /**
   * Has a surface that would be longer drawn with fewer pixels, and stretched.
   * @param {number} longestSide
   */
  limit(longestSide) {
    this.#longestSide = Math.min(this.#longestSide, longestSide);
    this.#stale = true;
  }

  /** Reports the size and the covered edges, if they have changed. */
  measure() {
    if (!this.#stale && this.#ratio === devicePixelRatio) return;
    this.#stale = false;
    this.#ratio = devicePixelRatio;
    const box = this.root.getBoundingClientRect();
    const fullWidth = this.#pixels(box.width, this.#devicePixels?.inlineSize);
    const fullHeight = this.#pixels(box.height, this.#devicePixels?.blockSize);
    const shrink = Math.min(1, this.#longestSide / Math.max(fullWidth, fullHeight));
    const width = Math.round(fullWidth * shrink);
    const height = Math.round(fullHeight * shrink);
    const scale = this.#ratio * shrink;
    if (width !== this.width || height !== this.height || scale !== this.#scale) {
      [this.width, this.height, this.#scale] = [width, height, scale];
      this.#queue.add("resized", { numbers: [width, height, scale] });
      this.onResize();
    }
    this.#measureEdges(box);
  }

  /**
   * Returns a point of the viewport in the surface's pixels.
   * @param {number} x
   * @param {number} y
   */
  toPixels(x, y) {
    const box = this.root.getBoundingClientRect();
    return [((x - box.left) * this.width) / box.width, ((y - box.top) * this.height) / box.height];
  }

  /**
   * The browser's own count knows how it snaps the element to pixels, but is wrong in an emulator.
   * @param {number} length
   * @param {number | undefined} counted
   */
  #pixels(length, counted) {
    const estimate = length * this.#ratio;
    return counted && Math.abs(counted - estimate) <= 1 ? counted : Math.round(estimate);
  }

  /** @param {DOMRect} box */
  #measureEdges(box) {
    const view = this.#screen.getBoundingClientRect();
    const style = getComputedStyle(this.#screen);
    /** @type {(inset: string, gap: number) => number} */
    const reach = (inset, gap) =>
      Math.ceil(Math.max(0, parseFloat(inset) - Math.max(0, gap)) * this.#scale) || 0;
    const numbers = [
      reach(style.paddingLeft, box.left - view.left),
      reach(style.paddingTop, box.top - view.top),
      reach(style.paddingRight, view.right - box.right),
      reach(style.paddingBottom, view.bottom - box.bottom),
    ];
    if (numbers.join() !== this.#covered) {
      this.#covered = numbers.join();
      this.#queue.add("covered", { numbers });
    }
  }
}
