// Loads a game and starts it.
import { missingFeature } from "./features.js";
import { Page, PageError } from "./page.js";
import { load } from "./teavm.js";

/** @type {import("./page.js").Manifest} */
const manifest = JSON.parse(document.getElementById("kinora-manifest")?.textContent ?? "");
const page = new Page(manifest);
// The compiled game reaches the page by this name.
Object.assign(globalThis, { kinora: page });

async function start() {
  const missing = missingFeature();
  if (missing) {
    throw new PageError(
      "This browser is too old for the game.",
      `It lacks ${missing}. Please update it.`,
    );
  }
  const [game] = await Promise.all([
    page.fetchCode(new URL("../game.wasm", import.meta.url)).then((bytes) => load(bytes)),
    page.files.fetchAll(),
    page.prepareParts(),
  ]);
  await askForRecording();
  watchForTraps();
  dispatchEvent(new Event("kinora-start"));
  game.exports.main(page.args);
}

/** A recording to replay that is not among the game's files comes from the player's disk. */
async function askForRecording() {
  const words = page.args.flatMap((word) => word.split(/(?<=^--replay)=/));
  const name = words.includes("--replay") ? words[words.indexOf("--replay") + 1] : undefined;
  if (name && !page.files.read(name)) {
    const file = await page.cover.askForFile("Choose the recording to replay.");
    page.files.add(name, new Uint8Array(await file.arrayBuffer()));
  }
}

/** Java catches neither a trap nor a full stack. Other scripts' errors are not the game's. */
function watchForTraps() {
  /** @param {unknown} error */
  const check = (error) => {
    if (error instanceof Error && error.stack?.includes("wasm-function")) {
      page.crash(error);
    }
  };
  addEventListener("error", (event) => check(event.error));
  addEventListener("unhandledrejection", (event) => check(event.reason));
}

start().catch((error) => page.crash(error));
