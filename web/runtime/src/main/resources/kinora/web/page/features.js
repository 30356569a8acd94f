// What a compiled game needs of a browser.

const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

/** A module that declares an empty struct. */
const WITH_STRUCT = [...HEADER, 1, 3, 1, 0x5f, 0];

/** A module that declares an exception's tag. */
const WITH_TAG = [...HEADER, 1, 4, 1, 0x60, 0, 0, 13, 3, 1, 0, 0];

/** Returns the name of something that this browser lacks, if there is one. */
export function missingFeature() {
  if (typeof WebAssembly !== "object") {
    return "WebAssembly";
  }
  if (!WebAssembly.validate(new Uint8Array(WITH_STRUCT))) {
    return "WebAssembly's garbage collection";
  }
  if (!WebAssembly.validate(new Uint8Array(WITH_TAG))) {
    return "WebAssembly's exceptions";
  }
  return undefined;
}
