/** Whether the game has the keyboard, and whether its tab shows. */
export class Focus {
  /** @type {boolean | undefined} */
  #focused;
  #root;
  #queue;

  /**
   * @param {HTMLElement} root
   * @param {import('./events.js').EventQueue} queue
   * @param {AbortSignal} signal
   */
  constructor(root, queue, signal) {
    this.#root = root;
    this.#queue = queue;
    addEventListener("blur", () => this.report(false), { signal });
    addEventListener("focus", () => this.report(this.isOurs(document.activeElement)), { signal });
    addEventListener("focusin", (event) => this.report(this.isOurs(event.target)), { signal });
    addEventListener(
      "focusout",
      (event) => {
        if (!this.isOurs(event.target) && !event.relatedTarget) this.report(document.hasFocus());
      },
      { signal },
    );
    document.addEventListener("visibilitychange", () => this.refresh(), { signal });
  }

  /**
   * Returns whether keys that go to an element are the game's, as they are unless a control of the
   * page's own has the focus.
   * @param {EventTarget | null} target
   */
  isOurs(target) {
    return target instanceof Node && (this.#root.contains(target) || target.contains(this.#root));
  }

  /** Reports both states as the document gives them. */
  refresh() {
    this.report(!document.hidden && document.hasFocus() && this.isOurs(document.activeElement));
    this.#queue.add(document.hidden ? "hidden" : "shown");
  }

  /** @param {boolean} focused */
  report(focused) {
    if (focused !== this.#focused) {
      this.#focused = focused;
      this.#queue.add(focused ? "focused" : "blurred");
    }
  }

  /** Returns whether the game has the keyboard. */
  isHeld() {
    return this.#focused === true;
  }
}
