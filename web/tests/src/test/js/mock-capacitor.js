// The native side of a Capacitor app, with the App and Filesystem plugins. It runs after `phone` has
// been given its platform and files, and before Capacitor's own native-bridge.js.
/* global phone, Capacitor */
(() => {
  const listeners = [];

  Object.assign(phone, {
    active: phone.active ?? true,
    exited: false,

    /** What becomes of a write: "done", "full", or "held" half way until `release`. */
    writes: "done",
    held: [],

    release() {
      phone.writes = "done";
      phone.held.splice(0).forEach((resume) => resume());
    },

    back: () => notify("backButton", { canGoBack: false }),

    /** Gives the first warning that the app is leaving the screen, which may be the only one. */
    leave() {
      phone.active = false;
      if (phone.platform === "android") {
        notify("pause");
      } else {
        notify("appStateChange", { isActive: false });
      }
    },

    comeBack() {
      phone.active = true;
      notify("appStateChange", { isActive: true });
    },
  });

  const failure = (number, message) => ({ code: `OS-PLUG-FILE-${number}`, message });

  function checked({ path, directory }) {
    if (directory !== "LIBRARY") {
      throw failure("0005", `${directory} is not kept`);
    }
    return path;
  }

  const methods = {
    "App.getState": () => ({ isActive: phone.active }),

    "App.exitApp"() {
      if (phone.platform !== "android") {
        throw { code: "UNIMPLEMENTED", message: "not implemented" };
      }
      phone.exited = true;
    },

    "Filesystem.readdir"(options) {
      const folder = `${checked(options)}/`;
      const paths = Object.keys(phone.files).filter((path) => path.startsWith(folder));
      if (paths.length === 0) {
        throw failure("0008", "'readdir' failed because the folder does not exist");
      }
      return { files: paths.map((path) => ({ name: path.slice(folder.length), type: "file" })) };
    },

    "Filesystem.readFile"(options) {
      if (phone.unreadable) {
        throw failure("0013", "'readFile' failed with: I/O error");
      }
      return { data: phone.files[checked(options)] };
    },

    async "Filesystem.writeFile"(options) {
      const { data, encoding, recursive } = options;
      if (encoding !== "utf8" || !recursive) {
        throw failure("0005", "The 'writeFile' input parameters aren't valid.");
      }
      const path = checked(options);
      phone.files[path] = data.slice(0, data.length / 2);
      if (phone.writes === "full") {
        throw failure("0013", "'writeFile' failed with: No space left on device");
      }
      if (phone.writes !== "done") {
        await new Promise((resume) => phone.held.push(resume));
      }
      phone.files[path] = data;
      return { uri: `file:///${path}` };
    },
  };

  function answer({ callbackId, pluginId, methodName }, result) {
    const text = JSON.stringify({ callbackId, pluginId, methodName, ...result });
    if (phone.platform === "android") {
      globalThis.androidBridge.onmessage({ data: text });
    } else {
      Capacitor.fromNative(JSON.parse(text));
    }
  }

  function notify(eventName, data) {
    listeners
      .filter((call) => call.pluginId === "App" && call.options.eventName === eventName)
      .forEach((call) => answer(call, { success: true, save: true, data }));
  }

  async function receive(call) {
    await new Promise((resolve) => setTimeout(resolve));
    if (call.methodName === "addListener") {
      listeners.push(call);
    } else if (call.pluginId !== "Console") {
      try {
        const data = await methods[`${call.pluginId}.${call.methodName}`](call.options);
        answer(call, { success: true, save: false, data });
      } catch ({ code, message }) {
        answer(call, { success: false, save: false, error: { code, message } });
      }
    }
  }

  globalThis.Capacitor = { DEBUG: false, isLoggingEnabled: false, Plugins: {} };
  globalThis.CapacitorNativeConfig = { cookiesEnabled: false, httpEnabled: false };
  if (phone.platform === "android") {
    globalThis.androidBridge = { postMessage: (text) => receive(JSON.parse(text)) };
    globalThis.CapacitorCookiesAndroidInterface = { isEnabled: () => false };
  } else {
    globalThis.webkit = { messageHandlers: { bridge: { postMessage: receive } } };
  }
})();
