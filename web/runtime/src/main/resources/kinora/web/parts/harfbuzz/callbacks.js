// C calls back through a table that takes only Wasm functions. A module that imports a JavaScript
// function and exports it again makes one of it.

export const I32 = 0x7f;
export const F32 = 0x7d;

/**
 * Returns a C pointer to a function.
 *
 * @param {WebAssembly.Table} table
 * @param {number[]} parameters their types
 * @param {number[]} results their types
 * @param {(...values: number[]) => number | void} body
 * @returns {number}
 */
export function functionPointer(table, parameters, results, body) {
  /** @type {(items: number[]) => number[]} */
  const counted = (items) => [items.length, ...items];
  const name = counted(["f".charCodeAt(0)]);
  const header = [0, 0x61, 0x73, 0x6d, 1, 0, 0, 0];
  const types = [1, ...counted([1, 0x60, ...counted(parameters), ...counted(results)])];
  const imports = [2, ...counted([1, ...name, ...name, 0, 0])];
  const exports = [7, ...counted([1, ...name, 0, 0])];
  const module = new WebAssembly.Module(Uint8Array.of(...header, ...types, ...imports, ...exports));
  const pointer = table.grow(1);
  table.set(pointer, new WebAssembly.Instance(module, { f: { f: body } }).exports.f);
  return pointer;
}
