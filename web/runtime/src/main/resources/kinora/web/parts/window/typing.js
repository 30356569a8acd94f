import { element } from "./elements.js";

/** Below 16 pixels, an iPhone zooms in on a field that takes the focus. */
const TEXT = "position:absolute;font:16px sans-serif;pointer-events:none;white-space:pre;";

/**
 * An unseen text area, through which input methods and on-screen keyboards type. What they change in
 * it reaches the game as text, Backspace and Enter, once it is no longer being composed.
 */
export class Typing {
  /** Whether the game has a text box with the focus. */
  isExpected = false;

  #field = element(
    "textarea",
    `${TEXT}opacity:0;border:0;padding:0;resize:none;user-select:text;-webkit-user-select:text`,
  );
  #composition = element("span", `${TEXT}background:#fff;color:#000;text-decoration:underline`);
  #surface;
  #queue;
  #focus;

  /** The field's text as the game knows it. */
  #reported = "";
  #composing = false;
  #multiline = false;
  #byTouch = matchMedia("(pointer: coarse)").matches;

  /**
   * @param {import('./surface.js').Surface} surface
   * @param {import('./events.js').EventQueue} queue
   * @param {import('./focus.js').Focus} focus
   * @param {AbortSignal} signal
   */
  constructor(surface, queue, focus, signal) {
    this.#surface = surface;
    this.#queue = queue;
    this.#focus = focus;
    const field = this.#field;
    for (const aid of ["autocomplete", "autocorrect", "autocapitalize"]) {
      field.setAttribute(aid, "off");
    }
    field.spellcheck = false;
    field.ariaLabel = "Game";
    surface.root.append(field, this.#composition);
    this.stop();
    field.addEventListener("compositionupdate", (event) => this.#compose(event.data), { signal });
    field.addEventListener("compositionend", () => this.#commit(), { signal });
    field.addEventListener("beforeinput", (event) => this.#beforeInput(event), { signal });
    field.addEventListener("input", () => this.#composing || this.#commit(), { signal });
    surface.root.addEventListener("pointerdown", (event) => this.#pressed(event), { signal });
    surface.root.addEventListener("pointerup", (event) => this.#lifted(event), { signal });
  }

  /**
   * Puts the field over a rectangle of the surface, and asks for a keyboard.
   * @param {number} left
   * @param {number} top
   * @param {number} right
   * @param {number} bottom
   * @param {boolean} multiline whether Enter starts a new line
   */
  start(left, top, right, bottom, multiline) {
    this.#multiline = multiline;
    this.#field.enterKeyHint = multiline ? "enter" : "done";
    const x = 100 / this.#surface.width;
    const y = 100 / this.#surface.height;
    this.#place(`${left * x}%`, `${top * y}%`, `${(right - left) * x}%`, `${(bottom - top) * y}%`);
    if (!this.isExpected) this.#expect(true);
  }

  stop() {
    this.#place("0", "0", "1px", "1px");
    this.#expect(false);
  }

  /** Gives the game the keyboard. A phone would show its own for the field, so that goes without. */
  takeFocus() {
    const holder = this.isExpected || !this.#byTouch ? this.#field : this.#surface.root;
    holder.focus({ preventScroll: true });
  }

  /** Returns whether a key's character should be left to reach the field. */
  takesCharacters() {
    return this.isExpected && document.activeElement === this.#field;
  }

  /** Empties the field, since the game's caret may no longer follow what it holds. */
  forget() {
    if (this.#reported) this.#field.value = this.#reported = "";
  }

  /** @param {boolean} expected */
  #expect(expected) {
    this.isExpected = expected;
    this.#field.inputMode = expected ? "text" : "none";
    if (this.#focus.isHeld()) this.takeFocus();
  }

  /**
   * @param {string} left
   * @param {string} top
   * @param {string} width
   * @param {string} height
   */
  #place(left, top, width, height) {
    Object.assign(this.#field.style, { left, top, width, height });
    Object.assign(this.#composition.style, { left, top: `calc(${top} + ${height})` });
  }

  /** @param {string} text */
  #compose(text) {
    this.#composing = true;
    this.#composition.textContent = text;
  }

  #commit() {
    this.#composing = false;
    this.#composition.textContent = "";
    const before = this.#reported;
    const now = this.#field.value;
    // The game deletes a whole grapheme for each Backspace.
    const old = graphemes(before);
    while (!now.startsWith(old.join(""))) {
      old.pop();
      this.#tap("Backspace");
    }
    const text = now.slice(old.join("").length);
    const lines = text.split("\n");
    for (const [index, line] of lines.entries()) {
      // In a box of one line Enter submits, so only the last character counts as one.
      const isLast = index === lines.length - 1 && !line;
      if (index > 0 && (this.#multiline || isLast)) this.#tap("Enter");
      if (line) this.#queue.add("typed", { text: line });
    }
    this.#reported = now;
    // A line feed that is kept gives a keyboard something to delete.
    if (!this.#multiline && text.endsWith("\n")) this.forget();
  }

  /**
   * An on-screen keyboard may delete with no key, and an empty field would show no change.
   * @param {InputEvent} event
   */
  #beforeInput(event) {
    if (event.inputType === "deleteContentBackward" && !this.#field.value) {
      this.#tap("Backspace");
    } else if (event.inputType.startsWith("history")) {
      event.preventDefault();
    }
  }

  /** @param {string} text */
  #tap(text) {
    this.#queue.add("keyDown", { text });
    this.#queue.add("keyUp", { text });
  }

  /**
   * What was being composed arrives before the press, which may be on a button that reads it.
   * @param {PointerEvent} event
   */
  #pressed(event) {
    this.#byTouch = event.pointerType !== "mouse";
    if (this.#composing) this.#field.blur();
    this.forget();
    this.#focus.report(true);
    // A keyboard that the player has put away stays away.
    if (!this.#byTouch || !this.isExpected) this.takeFocus();
  }

  /**
   * An iPhone shows its keyboard only for a field that takes the focus as a finger is lifted.
   * @param {PointerEvent} event
   */
  #lifted({ clientX: x, clientY: y }) {
    const box = this.#field.getBoundingClientRect();
    const inside = x >= box.left && x <= box.right && y >= box.top && y <= box.bottom;
    if (this.#byTouch && this.isExpected && inside) {
      this.#field.blur();
      this.#field.focus();
    }
  }
}

/** @param {string} text */
function graphemes(text) {
  return Intl.Segmenter
    ? Array.from(new Intl.Segmenter().segment(text), (part) => part.segment)
    : [...text];
}
