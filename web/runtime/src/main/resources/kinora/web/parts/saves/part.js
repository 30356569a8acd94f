// The stores of saves. The Java side is SavesPart.
import { Cloud } from "./cloud.js";
import { Database } from "./database.js";
import { Mirror } from "./mirror.js";

/** @import { PortalStorage } from "../portal/part.js" */

/** How long a store that does not answer may keep a game from starting. */
const START_PATIENCE_MILLIS = 10_000;

/** Nothing is read here, since a game's id is not known before its `main` runs. */
export async function prepare() {
  return {
    /**
     * Starts to read a game's files.
     *
     * @param {string} bundleId
     * @param {PortalStorage | null} portal
     * @param {() => void} ready called once, when they are read or the game must do without
     */
    open(bundleId, portal, ready) {
      const mirror = new Mirror();
      const name = `kinora-saves-${bundleId}`;
      const store = portal ? new Cloud(name, portal, mirror) : new Database(name, mirror);
      const late = new Promise((resolve) => setTimeout(resolve, START_PATIENCE_MILLIS));
      void Promise.race([store.start(), late]).then(() => ready());
      return mirror;
    },

    /** Returns files that last as long as the page. */
    scratch() {
      const mirror = new Mirror();
      mirror.refresh(new Map());
      mirror.send = () => mirror.keep(1);
      return mirror;
    },
  };
}
