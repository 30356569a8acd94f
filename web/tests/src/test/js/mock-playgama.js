// A mock of Playgama's Bridge, version 2, from its documentation and its published types.
// A test steers it through `portal`, of which it may set parts beforehand.
/* global probe */
(() => {
  const EVENT_NAME = {
    AUDIO_STATE_CHANGED: "audio_state_changed",
    PAUSE_STATE_CHANGED: "pause_state_changed",
  };
  const listeners = { audio_state_changed: [], pause_state_changed: [] };
  const later = () => new Promise((resolve) => setTimeout(resolve));
  const error = (code) => Object.assign(new Error(code), { code });
  let held = Promise.resolve();

  const portal = (globalThis.portal = {
    calls: [],
    data: "",
    language: "pt",
    audio: true,
    paused: false,
    down: false,
    refusals: 0,
    wasFirstScript: document.scripts.length === 1,
    pause(paused) {
      portal.paused = paused;
      listeners.pause_state_changed.forEach((listener) => listener(paused));
    },
    mute(muted) {
      portal.audio = !muted;
      listeners.audio_state_changed.forEach((listener) => listener(!muted));
    },
    /** Keeps calls of the storage from being answered until `release`. */
    hold() {
      held = new Promise((resolve) => (portal.release = resolve));
    },
    ...globalThis.portal,
  });

  async function reach(key) {
    await held;
    await later();
    if (portal.down || key !== "kinora-saves-test.saves") {
      portal.refusals++;
      throw error("STORAGE_NOT_AVAILABLE");
    }
  }

  const platform = {
    get language() {
      return portal.language;
    },
    get isAudioEnabled() {
      return portal.audio;
    },
    get isPaused() {
      return portal.paused;
    },
    on: (event, listener) => void listeners[event].push(listener),
    async sendMessage(message) {
      portal.calls.push(
        message === "game_ready" && probe.draws > 0 ? "ready" : `${message} unasked`,
      );
    },
  };

  const storage = {
    async get(key, tryParseJson = true) {
      await reach(key);
      return portal.data === "" ? null : tryParseJson ? JSON.parse(portal.data) : portal.data;
    },
    async set(key, value) {
      await reach(key);
      if (value.length > 1 << 20) {
        throw error("STORAGE_QUOTA_EXCEEDED");
      }
      portal.data = value;
    },
  };

  globalThis.bridge = {
    EVENT_NAME,
    // The modules do not exist before this has ended.
    async initialize() {
      await (await fetch("./playgama-bridge-config.json")).json();
      portal.calls.push("initialize");
      Object.assign(globalThis.bridge, { platform, storage });
    },
  };
})();
