export async function prepare() {
  return { connected };
}

/** Returns the pads that have the standard layout. */
function connected() {
  try {
    return [...navigator.getGamepads()].filter(
      (pad) => pad?.connected && pad.mapping === "standard",
    );
  } catch {
    // The page has no HTTPS, or the one that frames it forbids gamepads.
    return [];
  }
}
