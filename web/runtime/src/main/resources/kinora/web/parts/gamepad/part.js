/** A pad's id has its maker's USB number in Chromium and Firefox, and only a name in Safari. */
const KINDS = {
  PLAYSTATION: /(^|vendor: )0?54c\b|playstation|dualshock|dualsense/i,
  NINTENDO: /(^|vendor: )0?57e\b|nintendo|joy-con|^pro controller/i,
  XBOX: /(^|vendor: )0?45e\b|x-?box|xinput/i,
};

export async function prepare() {
  return { connected, kind, rumble, stopRumbles };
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

/** @param {Gamepad} pad */
function kind(pad) {
  return Object.entries(KINDS).find(([, pattern]) => pattern.test(pad.id))?.[0] ?? "GENERIC";
}

/**
 * Sets a pad's motors, if the browser can drive them. It refuses while the page is hidden.
 *
 * @param {Gamepad | null} pad
 * @param {number} strongMagnitude
 * @param {number} weakMagnitude
 * @param {number} seconds 0 stops them
 */
function rumble(pad, strongMagnitude, weakMagnitude, seconds) {
  const motors = pad?.vibrationActuator;
  const effect = { strongMagnitude, weakMagnitude, duration: seconds * 1000 };
  const done = seconds > 0 ? motors?.playEffect?.("dual-rumble", effect) : motors?.reset?.();
  done?.catch(() => {});
}

function stopRumbles() {
  connected().forEach((pad) => rumble(pad, 0, 0, 0));
}
