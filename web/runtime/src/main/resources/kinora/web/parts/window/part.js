import { PageClipboard } from "./clipboard.js";
import { Cursor } from "./cursor.js";
import { addressOf } from "./elements.js";
import { EventQueue } from "./events.js";
import { Focus } from "./focus.js";
import { Fullscreen } from "./fullscreen.js";
import { listenToKeys } from "./keys.js";
import { Pointers } from "./pointers.js";
import { Surface } from "./surface.js";
import { Typing } from "./typing.js";

/** @param {import("../../page/page.js").Page} page */
export async function prepare(page) {
  return { open: () => openWindow(page.stage) };
}

/**
 * Returns what `kinora.web.window.PageWindow` describes.
 * @param {HTMLElement} stage
 */
function openWindow(stage) {
  const lifetime = new AbortController();
  const { signal } = lifetime;
  const queue = new EventQueue();
  const surface = new Surface(stage, queue, signal);
  const focus = new Focus(surface.root, queue, signal);
  // This hears of a press before the pointers do.
  const typing = new Typing(surface, queue, focus, signal);
  const cursor = new Cursor(surface.root, signal);
  const pointers = new Pointers(surface, queue, cursor, signal);
  const fullscreen = new Fullscreen(stage, signal);
  const clipboard = new PageClipboard(queue, focus, signal);
  listenToKeys(queue, focus, typing, signal);

  // A game that has crashed closes nothing, and its message needs the screen and the keys.
  addEventListener("kinora-over", () => lifetime.abort(), { signal });

  /** @param {Event} event Android's Back */
  const onBack = (event) => {
    event.preventDefault();
    queue.add("closing");
  };
  addEventListener("kinora-back", onBack, { signal });

  // The lock comes first, since full screen uses a gesture up.
  /** @param {PointerEvent} event */
  const onLift = (event) => {
    if (event.pointerType === "mouse") cursor.retry();
    fullscreen.retry();
  };
  surface.root.addEventListener("pointerup", onLift, { signal });
  addEventListener("keydown", (event) => event.key === "Escape" || fullscreen.retry(), { signal });

  return {
    newCanvas: surface.newCanvas.bind(surface),
    limit: surface.limit.bind(surface),
    measure: surface.measure.bind(surface),
    nextEvent: queue.next.bind(queue),
    startTyping: typing.start.bind(typing),
    stopTyping: typing.stop.bind(typing),
    setFullscreen: fullscreen.set.bind(fullscreen),
    setCursorVisible: cursor.setVisible.bind(cursor),
    setCursorConfined: cursor.setConfined.bind(cursor),
    resetCursorImage: () => cursor.setImage(null),
    /** @type {(argb: Int32Array, width: number, hotX: number, hotY: number) => void} */
    setCursorImage: (argb, width, hotX, hotY) =>
      cursor.setImage({ address: addressOf(argb, width), hotX, hotY }),
    setWheelConsumed: pointers.setWheelConsumed.bind(pointers),
    readClipboard: () => clipboard.text,
    writeClipboard: clipboard.write.bind(clipboard),
    /** @param {string} title */
    setTitle: (title) => (document.title = title),
    setIcon,
    screenWidth: () => Math.round(screen.width * devicePixelRatio),
    screenHeight: () => Math.round(screen.height * devicePixelRatio),
    show() {
      typing.takeFocus();
      focus.refresh();
    },
    close: () => lifetime.abort(),
  };
}

/**
 * @param {Int32Array} argb
 * @param {number} width
 */
function setIcon(argb, width) {
  document.querySelectorAll('link[rel~="icon"]').forEach((link) => link.remove());
  const link = document.createElement("link");
  link.rel = "icon";
  link.href = addressOf(argb, width);
  document.head.append(link);
}
