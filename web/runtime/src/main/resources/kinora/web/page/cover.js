// What lies over the game: the progress bar, and every message. All text is set as text.

/** @param {string} name */
const element = (name) => /** @type {HTMLElement} */ (document.getElementById(`kinora-${name}`));

export class Cover {
  /**
   * @param {string} label
   * @param {() => void} action
   */
  static button(label, action) {
    const button = document.createElement("button");
    button.textContent = label;
    button.addEventListener("click", action);
    return button;
  }

  /** @param {number} fraction */
  showProgress(fraction) {
    element("progress").setAttribute("value", String(fraction));
  }

  hide() {
    element("cover").hidden = true;
  }

  /**
   * @param {string} summary
   * @param {string} detail
   * @param {HTMLElement[]} actions
   */
  showMessage(summary, detail, actions) {
    // Either would keep the message from the player.
    if (document.fullscreenElement) {
      document.exitFullscreen().catch(console.warn);
    }
    if (document.pointerLockElement) {
      document.exitPointerLock();
    }
    element("progress").hidden = true;
    element("summary").textContent = summary;
    element("detail").textContent = detail;
    element("actions").replaceChildren(...actions);
    element("cover").hidden = false;
  }

  /**
   * @param {string} question
   * @returns {Promise<File>}
   */
  askForFile(question) {
    const input = document.createElement("input");
    input.type = "file";
    this.showMessage(question, "", [input]);
    return new Promise((resolve) => {
      input.addEventListener("change", () => {
        const file = input.files?.[0];
        if (file) {
          this.showMessage(`Playing ${file.name}`, "", []);
          resolve(file);
        }
      });
    });
  }
}
