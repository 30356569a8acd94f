// The portal that the game was built for. The Java side is PortalPart.
import { PageError } from "../../page/page.js";

/**
 * A portal's place for a player's saves.
 *
 * @typedef {object} PortalStorage
 * @property {(key: string) => Promise<string>} load gives "" if there are none
 * @property {(key: string, text: string) => Promise<void>} save
 * @property {(error: unknown) => string} refusalOf why trying again is of no use, or ""
 * @property {() => Promise<void>} whenAllowed waits until a failed call may be made again
 */

/** @typedef {import("../capacitor/storage.js").AppStorage} AppStorage */

/**
 * @typedef {object} Connection
 * @property {string} language a BCP 47 tag
 * @property {boolean} freezes whether a pause stops the whole frame, and sound
 * @property {PortalStorage | AppStorage | null} storage
 * @property {() => void} ready tells the portal that the game can be played
 */

/**
 * What a portal says, from the moment that it is being connected.
 *
 * @typedef {object} Signals
 * @property {(paused: boolean) => void} pause
 * @property {(muted: boolean) => void} mute
 */

/**
 * @param {string} portal
 * @param {Signals} signals
 * @returns {Promise<Connection>}
 */
async function connect(portal, signals) {
  if (portal === "default") {
    return { language: navigator.language, freezes: false, storage: null, ready() {} };
  }
  const script = portal === "capacitor" ? "../capacitor/connection.js" : `./${portal}.js`;
  try {
    /** @type {{connect(signals: Signals): Promise<Connection>}} */
    const module = await import(script);
    return await module.connect(signals);
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    throw new PageError("The game could not reach its portal.", `${portal}: ${reason}`);
  }
}

/** @param {import("../../page/page.js").Page} page */
export async function prepare(page) {
  /** @type {(() => void)[]} */
  const listeners = [];
  const state = {
    paused: false,
    pauses: 0,
    muted: false,
    freezes: false,

    /** @param {() => void} listener */
    onPause(listener) {
      listeners.push(listener);
    },
  };

  function tellSound() {
    const detail = { muted: state.muted, frozen: state.paused && state.freezes };
    dispatchEvent(new CustomEvent("kinora-sound", { detail }));
  }

  addEventListener("kinora-start", tellSound);
  const connection = await connect(page.settings.portal, {
    pause(paused) {
      const begins = paused && !state.paused;
      state.paused = paused;
      tellSound();
      if (begins) {
        state.pauses++;
        listeners.forEach((listener) => listener());
      }
    },
    mute(muted) {
      state.muted = muted;
      tellSound();
    },
  });
  return Object.assign(state, connection);
}
