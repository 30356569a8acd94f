// The bridge that Capacitor puts into the page before any of the page's scripts run.

/**
 * @typedef {object} Bridge
 * @property {() => string} getPlatform "android" or "ios"
 * @property {(plugin: string, method: string, options?: object) => Promise<any>} nativePromise
 * @property {(plugin: string, event: string, listener: (data: any) => void) => void} addListener
 */

export function findBridge() {
  const bridge = /** @type {{Capacitor?: Bridge}} */ (globalThis).Capacitor;
  if (!bridge) {
    throw new Error("this build plays only inside its app");
  }
  return bridge;
}
