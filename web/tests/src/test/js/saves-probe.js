// What SavesProbe and its tests share in a page. It runs before the page's own scripts.
/* global probe */
(() => {
  const FOLDER = "/test.saves/saves/";

  const resultOf = (request) =>
    new Promise((resolve, reject) => {
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });

  async function inDatabase(work) {
    const connection = await resultOf(indexedDB.open("kinora-saves-test.saves"));
    try {
      const transaction = connection.transaction(["files", "log"], "readwrite");
      return await work(transaction.objectStore("files"), transaction.objectStore("log"));
    } finally {
      connection.close();
    }
  }

  globalThis.probe = {
    orders: [],
    steps: 0,
    draws: 0,
    serviced: 0,
    callbacks: 0,
    sound: null,
    remote: "",
    stalled: false,

    /** A headless browser hides no tab, so this says that it has. */
    hide() {
      Object.defineProperty(document, "hidden", { value: true });
      Object.defineProperty(document, "visibilityState", { value: "hidden" });
      document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
    },

    /** Does to all later transactions what a browser may do to those of a page that is leaving. */
    dropTransactions() {
      IDBDatabase.prototype.transaction = () => ({
        objectStore: () => ({ add() {} }),
        commit() {},
      });
    },

    async passFrames(count) {
      for (let i = 0; i < count; i++) {
        await new Promise(requestAnimationFrame);
      }
    },

    async files() {
      const texts = await inDatabase(async (files, log) => {
        const [waiting, keys, all] = await Promise.all(
          [log.count(), files.getAllKeys(), files.getAll()].map(resultOf),
        );
        const decoder = new TextDecoder();
        return waiting
          ? null
          : keys.map(([path], i) => [path.slice(FOLDER.length), decoder.decode(all[i].bytes)]);
      });
      return texts ? Object.fromEntries(texts) : probe.files();
    },

    async put(name, base64) {
      const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
      const path = FOLDER + name;
      await inDatabase((files) => {
        files.delete(IDBKeyRange.bound([path], [path, []]));
        return resultOf(files.put({ id: "given", time: 0, bytes }, [path, "given"]));
      });
    },
  };

  addEventListener("kinora-sound", ({ detail }) => {
    probe.sound = `muted ${detail.muted}, frozen ${detail.frozen}`;
  });
})();
