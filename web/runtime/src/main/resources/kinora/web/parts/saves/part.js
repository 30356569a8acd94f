// The stores of saves. The Java side is SavesPart.
import { Cloud } from "./cloud.js";
import { Database } from "./database.js";
import { Mirror } from "./mirror.js";

/** @import { AppStorage, PortalStorage } from "../portal/part.js" */

/** How long a store that does not answer may keep a game from starting. */
const START_PATIENCE_MILLIS = 10_000;

/**
 * @param {string} name
 * @param {PortalStorage | AppStorage | null} portal
 * @param {Mirror} mirror
 */
function newStore(name, portal, mirror) {
  if (!portal) {
    return new Database(name, mirror);
  }
  return "newStore" in portal ? portal.newStore(name, mirror) : new Cloud(name, portal, mirror);
}

/** Nothing is read here, since a game's id is not known before its `main` runs. */
export async function prepare() {
  return {
    /**
     * Starts to read a game's files.
     *
     * @param {string} bundleId
     * @param {PortalStorage | AppStorage | null} portal
     * @param {() => void} ready called once, when they are read or the game must do without
     */
    open(bundleId, portal, ready) {
      const mirror = new Mirror();
      const name = `kinora-saves-${bundleId}`;
      const store = newStore(name, portal, mirror);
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
