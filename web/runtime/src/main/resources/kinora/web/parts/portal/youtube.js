// YouTube Playables: https://developers.google.com/youtube/gaming/playables/reference/sdk

/** @import { Connection, Signals } from "./part.js" */

/**
 * @typedef {object} Sdk
 * @property {boolean} IN_PLAYABLES_ENV
 * @property {{INVALID_PARAMS: unknown, SIZE_LIMIT_EXCEEDED: unknown}} [SdkErrorType]
 * @property {{
 *   firstFrameReady(): void,
 *   gameReady(): void,
 *   loadData(): Promise<string>,
 *   saveData(data: string): Promise<void>,
 * }} game
 * @property {{
 *   getLanguage(): Promise<string>,
 *   isAudioEnabled(): boolean,
 *   onAudioEnabledChange(listener: (enabled: boolean) => void): void,
 *   onPause(listener: () => void): void,
 *   onResume(listener: () => void): void,
 * }} system
 */

/** The SDK's types give these only as a `const enum`, so the script need not define them. */
const ERRORS = { INVALID_PARAMS: 2, SIZE_LIMIT_EXCEEDED: 3 };

/**
 * @param {Signals} signals
 * @returns {Promise<Connection>}
 */
export async function connect(signals) {
  const sdk = /** @type {{ytgame?: Sdk}} */ (globalThis).ytgame;
  if (!sdk) {
    throw new Error("its script could not be downloaded");
  }
  const { game, system } = sdk;
  const errors = sdk.SdkErrorType ?? ERRORS;
  let resumed = Promise.resolve();
  /** @type {(() => void) | null} */
  let resume = null;
  system.onPause(() => {
    if (!resume) {
      resumed = new Promise((resolve) => (resume = resolve));
    }
    signals.pause(true);
  });
  system.onResume(() => {
    resume?.();
    resume = null;
    signals.pause(false);
  });
  system.onAudioEnabledChange((enabled) => signals.mute(!enabled));
  signals.mute(!system.isAudioEnabled());
  // The first frame that YouTube asks for is the page's progress bar.
  game.firstFrameReady();
  return {
    language: (await system.getLanguage().catch(() => "")) || "en",
    freezes: true,
    ready: () => game.gameReady(),
    // Anywhere but in YouTube, the SDK takes saves and keeps none.
    storage: !sdk.IN_PLAYABLES_ENV
      ? null
      : {
          load: async () => (await game.loadData()) || "",
          save: (_key, text) => game.saveData(text),
          whenAllowed: () => resumed,
          refusalOf(error) {
            const type = /** @type {{errorType?: unknown} | undefined} */ (error)?.errorType;
            if (type === errors.SIZE_LIMIT_EXCEEDED) {
              return "all the saves together are past YouTube's limit of 3 MiB";
            }
            return type === errors.INVALID_PARAMS ? `YouTube refuses it (${String(error)})` : "";
          },
        },
  };
}
