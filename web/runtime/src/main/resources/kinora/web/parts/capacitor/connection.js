// A phone's app, which to the game is a portal: it pauses the game, and keeps its saves.
import { findBridge } from "./bridge.js";
import { AppStorage } from "./storage.js";

/** @import { Bridge } from "./bridge.js" */
/** @import { Connection, Signals } from "../portal/part.js" */

/**
 * @param {Signals} signals
 * @returns {Promise<Connection>}
 */
export async function connect(signals) {
  const bridge = findBridge();
  const storage = new AppStorage(bridge);
  // An app on iOS has no Back button, and may not end itself.
  if (bridge.getPlatform() === "android") {
    leaveOnBackOrEnd(bridge, storage);
  }
  followActivity(bridge, signals);
  return { language: navigator.language, freezes: true, storage, ready() {} };
}

/**
 * Pauses at the first warning, which on Android is `pause` and on iOS is `appStateChange`.
 *
 * @param {Bridge} bridge
 * @param {Signals} signals
 */
function followActivity(bridge, signals) {
  let heard = false;
  /** @param {{isActive: boolean}} state */
  const hear = ({ isActive }) => {
    heard = true;
    signals.pause(!isActive);
  };
  bridge.addListener("App", "appStateChange", hear);
  bridge.addListener("App", "pause", () => hear({ isActive: false }));
  // The player may have left while the page was loading.
  bridge.nativePromise("App", "getState").then((state) => heard || hear(state), console.warn);
}

/**
 * @param {Bridge} bridge
 * @param {AppStorage} storage
 */
function leaveOnBackOrEnd(bridge, storage) {
  async function leave() {
    await storage.whenWritten();
    await bridge.nativePromise("App", "exitApp");
  }

  // A game's window takes the event. There is none while it loads, or after it has failed.
  bridge.addListener("App", "backButton", () => {
    if (dispatchEvent(new Event("kinora-back", { cancelable: true }))) {
      void leave();
    }
  });
  addEventListener("kinora-over", (event) => {
    if (!(/** @type {CustomEvent<{failed: boolean}>} */ (event).detail.failed)) {
      document.body.hidden = true;
      void leave();
    }
  });
}
