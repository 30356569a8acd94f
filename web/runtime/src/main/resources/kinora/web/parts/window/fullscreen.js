/** Fills the screen with the container, at once or at the gesture that the browser waits for. */
export class Fullscreen {
  #stage;
  #wanted = false;
  #owed = false;

  /**
   * @param {HTMLElement} stage
   * @param {AbortSignal} signal
   */
  constructor(stage, signal) {
    this.#stage = stage;
    signal.addEventListener("abort", () => this.set(false));
  }

  /**
   * Returns whether the browser, and any page that frames this one, allows it.
   * @param {boolean} wanted
   */
  set(wanted) {
    if (wanted && !document.fullscreenEnabled) return false;
    this.#wanted = this.#owed = wanted;
    if (!wanted) this.#leave();
    if (navigator.userActivation?.isActive) this.retry();
    return true;
  }

  /** Carries out a request that is waiting. A player who then leaves full screen stays out. */
  retry() {
    if (!this.#owed) return;
    this.#owed = false;
    this.#stage.requestFullscreen({ navigationUI: "hide" }).then(
      () => this.#wanted || this.#leave(),
      () => (this.#owed = this.#wanted),
    );
  }

  #leave() {
    // It fails only if the player has left already.
    if (document.fullscreenElement === this.#stage) document.exitFullscreen().catch(() => {});
  }
}
