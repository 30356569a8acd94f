// A mock of the YouTube Playables SDK, from its reference and its requirements for certification.
// A test steers it through `portal`, of which it may set parts beforehand.
/* global probe */
(() => {
  const API_UNAVAILABLE = 1;
  const INVALID_PARAMS = 2;
  const SIZE_LIMIT_EXCEEDED = 3;
  const listeners = { pause: [], resume: [], audio: [] };
  const later = () => new Promise((resolve) => setTimeout(resolve));
  const error = (errorType) => Object.assign(new Error("SdkError"), { errorType });
  let loaded = false;
  let held = Promise.resolve();

  const portal = (globalThis.portal = {
    calls: [],
    data: "",
    language: "pt-BR",
    audio: true,
    down: false,
    refusals: 0,
    wasFirstScript: document.scripts.length === 1,
    pause: (paused) => listeners[paused ? "pause" : "resume"].forEach((listener) => listener()),
    mute(muted) {
      portal.audio = !muted;
      listeners.audio.forEach((listener) => listener(!muted));
    },
    /** Keeps calls of the storage from being answered until `release`. */
    hold() {
      held = new Promise((resolve) => (portal.release = resolve));
    },
    ...globalThis.portal,
  });

  async function reach() {
    await held;
    await later();
    if (portal.down) {
      portal.refusals++;
      throw error(API_UNAVAILABLE);
    }
  }

  // A Playable must use no other way to save.
  Object.defineProperty(globalThis, "indexedDB", { value: null });

  globalThis.ytgame = {
    IN_PLAYABLES_ENV: true,
    game: {
      firstFrameReady: () => void portal.calls.push("first frame"),
      gameReady: () => void portal.calls.push(probe.draws > 0 ? "ready" : "ready too soon"),
      async loadData() {
        await reach();
        loaded = true;
        return portal.data;
      },
      async saveData(data) {
        await reach();
        if (!loaded || typeof data !== "string" || !data.isWellFormed()) {
          throw error(INVALID_PARAMS);
        }
        if (2 * data.length > 3 << 20) {
          throw error(SIZE_LIMIT_EXCEEDED);
        }
        portal.data = data;
      },
    },
    system: {
      getLanguage: () => later().then(() => portal.language),
      isAudioEnabled: () => portal.audio,
      onAudioEnabledChange: (listener) => void listeners.audio.push(listener),
      onPause: (listener) => void listeners.pause.push(listener),
      onResume: (listener) => void listeners.resume.push(listener),
    },
  };
})();
