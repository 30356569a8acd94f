const MODIFIER = /^(Shift|Control|Alt|Meta|OS)/;

/** With Control or Command: reload, the address bar, tabs, zoom, and paste, whose event is wanted. */
const BROWSER_SHORTCUTS = new Set([..."rltwnqv+=-0", "tab"]);

/** With Control and Shift, or Command and Option: the developer tools. */
const TOOL_KEYS = new Set(["KeyI", "KeyJ", "KeyC", "KeyK"]);

/** Reload, the address bar, full screen and the developer tools. */
const BROWSER_KEYS = new Set(["F5", "F6", "F11", "F12", "BrowserRefresh", "BrowserBack"]);

/** The keys with which an input method's composition is edited. */
const EDITING_KEYS = new Set(["Enter", "NumpadEnter", "Backspace", "Delete", "Escape", "Tab"]);

/** The `keyCode` of a key that an input method has taken. */
const PROCESSED = 229;

/** The most milliseconds between the keys that paste and the browser's event with the text. */
const PASTE_DELAY = 100;

/**
 * Reports keys by position, with the text that they type, and keeps them from the page.
 * @param {import('./events.js').EventQueue} queue
 * @param {import('./focus.js').Focus} focus
 * @param {import('./typing.js').Typing} typing
 * @param {AbortSignal} signal
 */
export function listenToKeys(queue, focus, typing, signal) {
  /** @type {Set<string>} */
  const underCommand = new Set();

  /** @param {KeyboardEvent} event */
  function press(event) {
    const code = codeOf(event);
    if (event.repeat) return;
    if (isCharacter(event.key) && !event.altKey && !event.getModifierState("AltGraph")) {
      queue.add("marked", { text: code, numbers: [event.key.toLowerCase().codePointAt(0) ?? 0] });
    }
    queue.add("keyDown", { text: code });
    if (event.metaKey && !MODIFIER.test(code)) underCommand.add(code);
  }

  /** @param {KeyboardEvent} event */
  function onDown(event) {
    if (!focus.isOurs(event.target)) return;
    focus.report(true);
    if (event.isComposing || event.keyCode === PROCESSED) {
      if (!typing.isExpected && !EDITING_KEYS.has(event.code)) press(event);
      return;
    }
    press(event);
    if (isCommand(event) && letterOf(event) === "v") queue.hold(PASTE_DELAY);
    if (isForBrowser(event) || MODIFIER.test(event.key)) return;
    if (["Dead", "Compose", "Unidentified"].includes(event.key)) return;
    if (isCharacter(event.key) && !isCommand(event)) {
      // In play, a held key must repeat and not open a Mac's menu of accents.
      if (typing.takesCharacters()) return;
      queue.add("typed", { text: event.key });
    }
    typing.forget();
    event.preventDefault();
  }

  /** @param {KeyboardEvent} event */
  function onUp(event) {
    const code = codeOf(event);
    underCommand.delete(code);
    queue.add("keyUp", { text: code });
    if (!event.metaKey) {
      // A Mac tells of no key that comes up while Command is down.
      underCommand.forEach((text) => queue.add("keyUp", { text }));
      underCommand.clear();
    }
    // Alt alone would open the browser's menu.
    if (event.key === "Alt" && focus.isOurs(event.target)) event.preventDefault();
  }

  addEventListener("keydown", onDown, { signal });
  addEventListener("keyup", onUp, { signal });
}

/**
 * An on-screen key has no position, but Enter and Backspace are named as theirs are.
 * @param {KeyboardEvent} event
 */
function codeOf(event) {
  return event.code || event.key;
}

/**
 * Other keys have names, such as `Enter` and `F1`.
 * @param {string} key
 */
function isCharacter(key) {
  return key !== "" && !/^[A-Z][A-Za-z0-9]+$/.test(key);
}

/**
 * Control with Alt types characters on Windows.
 * @param {KeyboardEvent} event
 */
function isCommand(event) {
  return event.metaKey || (event.ctrlKey && !event.altKey);
}

/**
 * Returns what a shortcut goes by: on a layout in another script, the letter of a US keyboard.
 * @param {KeyboardEvent} event
 */
function letterOf(event) {
  return (event.key > "\u036f" ? event.code.replace("Key", "") : event.key).toLowerCase();
}

/** @param {KeyboardEvent} event */
function isForBrowser(event) {
  return (
    BROWSER_KEYS.has(event.key) ||
    /^(Audio|Media)/.test(event.key) ||
    (event.altKey && event.key === "F4") ||
    (isCommand(event) &&
      (BROWSER_SHORTCUTS.has(letterOf(event)) ||
        ((event.shiftKey || event.altKey) && TOOL_KEYS.has(event.code))))
  );
}
