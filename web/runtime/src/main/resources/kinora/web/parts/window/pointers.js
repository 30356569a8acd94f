const MOUSE = 0;

/** The bits of `PointerEvent.buttons` that are a `PointerButton`, in its order. */
const BUTTONS = 5;

/** The pixels, lines and pages in a notch of the wheel, by `WheelEvent.deltaMode`. */
const NOTCH = [100, 3, 1];

/** Reports the mouse, each finger or pen, and the wheel. */
export class Pointers {
  /** @type {Map<number | string, {id: number, buttons: number}>} */
  #present = new Map();
  #lastId = MOUSE;
  #consumesWheel = true;
  #surface;
  #queue;
  #cursor;

  /**
   * @param {import('./surface.js').Surface} surface
   * @param {import('./events.js').EventQueue} queue
   * @param {import('./cursor.js').Cursor} cursor
   * @param {AbortSignal} signal
   */
  constructor(surface, queue, cursor, signal) {
    this.#surface = surface;
    this.#queue = queue;
    this.#cursor = cursor;
    const root = surface.root;
    const active = { signal, passive: false };
    root.addEventListener("pointerdown", (event) => this.#press(event), active);
    root.addEventListener("pointermove", (event) => this.#follow(event), active);
    root.addEventListener("pointerup", (event) => this.#follow(event), active);
    root.addEventListener("pointerleave", (event) => this.#drop(keyOf(event), "left"), active);
    root.addEventListener("pointercancel", (e) => this.#drop(keyOf(e), "cancelled"), active);
    root.addEventListener("wheel", (event) => this.#turn(event), active);
    // These would move the focus, go back a page, paste, open a menu or zoom.
    for (const type of ["mousedown", "mouseup", "auxclick", "contextmenu", "touchend"]) {
      root.addEventListener(type, (event) => event.cancelable && event.preventDefault(), active);
    }
    surface.onResize = () => {
      if (this.#present.has("mouse")) {
        queue.add("placed", { id: MOUSE, numbers: surface.toPixels(cursor.x, cursor.y) });
      }
    };
  }

  /**
   * Keeps the wheel from the page and from one that frames it, or lets it scroll them too.
   * @param {boolean} consumed
   */
  setWheelConsumed(consumed) {
    this.#consumesWheel = consumed;
    for (const { style } of [document.documentElement, document.body]) {
      style.overscrollBehavior = consumed ? "" : "auto";
    }
  }

  /** @param {PointerEvent} event */
  #press(event) {
    // A resting mouse would stay the first pointer, which is all that many games read.
    if (event.pointerType !== "mouse" && this.#present.get("mouse")?.buttons === 0) {
      this.#drop("mouse", "left");
    }
    if (event.isTrusted && !document.pointerLockElement) {
      this.#surface.root.setPointerCapture(event.pointerId);
    }
    this.#follow(event);
  }

  /** @param {PointerEvent} event */
  #follow(event) {
    const isMouse = event.pointerType === "mouse";
    let pointer = this.#present.get(keyOf(event));
    if (!pointer) {
      // A drag that began elsewhere is not the game's.
      const buttons = event.type === "pointermove" ? event.buttons : 0;
      pointer = { id: isMouse ? MOUSE : ++this.#lastId, buttons };
      this.#present.set(keyOf(event), pointer);
    }
    const { id } = pointer;
    const { x, y } = isMouse ? this.#cursor.follow(event) : { x: event.clientX, y: event.clientY };
    this.#queue.add("moved", { id, numbers: this.#surface.toPixels(x, y) });
    // A release may have been missed, so a press counts whatever was known.
    if (event.type === "pointerdown") pointer.buttons = 0;
    for (let button = 0; button < BUTTONS; button++) {
      if ((event.buttons ^ pointer.buttons) & (1 << button)) {
        this.#queue.add(event.buttons & (1 << button) ? "down" : "up", { id, numbers: [button] });
      }
    }
    pointer.buttons = event.buttons;
  }

  /**
   * @param {number | string} key
   * @param {string} kind
   */
  #drop(key, kind) {
    const pointer = this.#present.get(key);
    if (pointer) {
      this.#present.delete(key);
      this.#queue.add(pointer.buttons ? "cancelled" : kind, { id: pointer.id });
    }
  }

  /** @param {WheelEvent & {wheelDeltaX?: number, wheelDeltaY?: number}} event */
  #turn(event) {
    if (this.#consumesWheel) event.preventDefault();
    const notch = NOTCH[event.deltaMode] ?? 1;
    // A notch is more pixels on some systems, but always 120 of the older unit. A touchpad's
    // pixel is three of those.
    /** @type {(delta: number, older?: number) => number} */
    const notches = (delta, older) =>
      older && older % 120 === 0 && older !== -3 * delta ? -older / 120 : delta / notch;
    const x = notches(event.deltaX, event.wheelDeltaX);
    this.#queue.add("wheel", { numbers: [x, 0 - notches(event.deltaY, event.wheelDeltaY)] });
  }
}

/** @param {PointerEvent} event */
function keyOf(event) {
  return event.pointerType === "mouse" ? "mouse" : event.pointerId;
}
