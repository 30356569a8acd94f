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
  const own = new URL("..", import.meta.url).href;
  addEventListener("error", (event) => {
    if (
      event.filename.startsWith(own) ||
      event.filename.startsWith("wasm:") ||
      event.error instanceof WebAssembly.RuntimeError
    ) {
      page.crash(event.error);
    }
  });
}

start().catch((error) => page.crash(error));
