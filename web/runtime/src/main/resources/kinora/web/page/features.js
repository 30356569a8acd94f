// What a compiled game needs of a browser.

const HEADER = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];

/** A module that declares an empty struct. */
const WITH_STRUCT = [...HEADER, 1, 3, 1, 0x5f, 0];

/** A module with one function, whose body is an empty `try_table`. */
const WITH_TRY = [
  ...HEADER,
  ...[1, 4, 1, 0x60, 0, 0],
  ...[3, 2, 1, 0],
  ...[10, 8, 1, 6, 0, 0x1f, 0x40, 0, 0x0b, 0x0b],
];

/** Returns the name of something that this browser lacks, if there is one. */
export function missingFeature() {
  if (typeof WebAssembly !== "object") {
    return "WebAssembly";
  }
  if (!WebAssembly.validate(new Uint8Array(WITH_STRUCT))) {
    return "WebAssembly's garbage collection";
  }
  if (!WebAssembly.validate(new Uint8Array(WITH_TRY))) {
    return "WebAssembly's exceptions";
  }
  return undefined;
}
