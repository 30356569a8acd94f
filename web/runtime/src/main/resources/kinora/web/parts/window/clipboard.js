/** The clipboard, which a page reads without asking the player only as they paste. */
export class PageClipboard {
  /** What was last pasted or copied here. */
  text = "";

  /**
   * @param {import('./events.js').EventQueue} queue
   * @param {import('./focus.js').Focus} focus
   * @param {AbortSignal} signal
   */
  constructor(queue, focus, signal) {
    /** @param {ClipboardEvent} event */
    const onPaste = (event) => {
      if (!focus.isOurs(event.target)) return;
      event.preventDefault();
      this.text = event.clipboardData?.getData("text/plain") ?? "";
      queue.hold(0);
    };
    document.addEventListener("paste", onPaste, { signal });
  }

  /**
   * Copies text, which a browser allows for a few seconds after a key or a click.
   * @param {string} text
   */
  async write(text) {
    this.text = text;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // A frame without the permission, or a page without HTTPS, has only the older way.
      /** @param {ClipboardEvent} event */
      const onCopy = (event) => {
        event.preventDefault();
        event.clipboardData?.setData("text/plain", text);
      };
      document.addEventListener("copy", onCopy);
      document.execCommand("copy");
      document.removeEventListener("copy", onCopy);
    }
  }
}
