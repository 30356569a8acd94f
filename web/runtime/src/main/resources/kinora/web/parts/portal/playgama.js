// Playgama's Bridge, version 2: https://wiki.playgama.com/playgama/sdk/api/platform

/** @import { Connection, Signals } from "./part.js" */

/**
 * @typedef {object} Sdk
 * @property {() => Promise<void>} initialize
 * @property {{AUDIO_STATE_CHANGED: string, PAUSE_STATE_CHANGED: string}} EVENT_NAME
 * @property {{
 *   language: string,
 *   isAudioEnabled: boolean,
 *   isPaused: boolean,
 *   on(event: string, listener: (value: boolean) => void): void,
 *   sendMessage(message: string): Promise<unknown>,
 * }} platform
 * @property {{
 *   get(key: string, tryParseJson: false): Promise<unknown>,
 *   set(key: string, value: string): Promise<void>,
 * }} storage
 */

/** @type {Record<string, string>} */
const REFUSALS = {
  STORAGE_QUOTA_EXCEEDED: "the portal's storage is full",
  STORAGE_NOT_SUPPORTED:
    "the portal has no storage here; sign in, or allow this site to store data",
};

/**
 * @param {Signals} signals
 * @returns {Promise<Connection>}
 */
export async function connect(signals) {
  const sdk = /** @type {{bridge?: Sdk}} */ (globalThis).bridge;
  if (!sdk) {
    throw new Error("its script could not be downloaded");
  }
  await sdk.initialize();
  const { platform, storage } = sdk;
  platform.on(sdk.EVENT_NAME.PAUSE_STATE_CHANGED, (paused) => signals.pause(paused));
  platform.on(sdk.EVENT_NAME.AUDIO_STATE_CHANGED, (enabled) => signals.mute(!enabled));
  signals.pause(platform.isPaused);
  signals.mute(!platform.isAudioEnabled);
  return {
    language: platform.language || "en",
    freezes: false,
    ready() {
      platform.sendMessage("game_ready").catch((/** @type {unknown} */ error) => {
        console.warn(`Playgama has not taken game_ready: ${String(error)}`);
      });
    },
    storage: {
      async load(key) {
        // Some of the sites behind the bridge parse JSON, whatever is asked.
        const value = (await storage.get(key, false)) ?? "";
        return typeof value === "string" ? value : JSON.stringify(value);
      },
      save: (key, text) => storage.set(key, text),
      whenAllowed: () => Promise.resolve(),
      refusalOf: (error) => REFUSALS[/** @type {{code?: string}} */ (error ?? {}).code ?? ""] ?? "",
    },
  };
}
