// HarfBuzz's C functions, as much of them as kinora.web.assets.text.HarfBuzz asks for.

import { F32, I32, functionPointer } from "./callbacks.js";

const WRITABLE = 2;
const LEFT_TO_RIGHT = 4;
const RIGHT_TO_LEFT = 5;
const MONOTONE_CHARACTERS = 1;
const FEATURES = ["kern", "liga"];
const FEATURE_BYTES = 16;
const PAGE_BYTES = 65536;

/** A glyph's information and its position each take five ints. */
const GLYPH_INTS = 5;

/** The kinds of step in an outline, each with how many coordinates it has. */
const STEPS = Object.entries({
  move_to: 2,
  line_to: 2,
  quadratic_to: 4,
  cubic_to: 6,
  close_path: 0,
});

/** @param {string} letters four of them */
function tag(letters) {
  return [...letters].reduce((packed, letter) => (packed << 8) | letter.charCodeAt(0), 0);
}

class HarfBuzz {
  #c;
  #memory;
  #buffer;
  #features;
  #pen;

  /** @type {number[]} */
  #drawn = [];

  /** @param {WebAssembly.Exports} exports */
  constructor(exports) {
    const c = /** @type {Record<string, (...values: number[]) => number>} */ (exports);
    const table = /** @type {WebAssembly.Table} */ (exports.__indirect_function_table);
    this.#c = c;
    this.#memory = /** @type {WebAssembly.Memory} */ (exports.memory);
    c.__wasm_call_ctors();
    this.#buffer = c.hb_buffer_create();
    this.#features = c.malloc(FEATURES.length * FEATURE_BYTES);
    this.#ints(this.#features, FEATURES.length * 4).set(
      FEATURES.flatMap((name) => [tag(name), 1, 0, -1]),
    );
    this.#pen = c.hb_draw_funcs_create();
    STEPS.forEach(([name, count], kind) => {
      const types = [I32, I32, I32, ...Array(count).fill(F32), I32];
      const step = functionPointer(table, types, [], (...values) => {
        this.#drawn.push(kind, ...values.slice(3, -1));
      });
      c[`hb_draw_funcs_set_${name}_func`](this.#pen, step, 0, 0);
    });
  }

  /**
   * Returns a font that is never freed, or 0 if there is no memory for it.
   *
   * @param {Int8Array} file
   * @param {number} scale what an em measures
   */
  open(file, scale) {
    const c = this.#c;
    const copy = c.malloc(file.length);
    if (copy === 0) {
      return 0;
    }
    new Int8Array(this.#memory.buffer).set(file, copy);
    const font = c.hb_font_create(
      c.hb_face_create(c.hb_blob_create(copy, file.length, WRITABLE, 0, 0), 0),
    );
    c.hb_font_set_scale(font, scale, scale);
    return font;
  }

  /**
   * Returns six ints for each glyph from the left: its id, its char, and x and y of its advance
   * and of its offset.
   *
   * @param {number} font
   * @param {string} text
   * @param {number} start
   * @param {number} end
   * @param {string} script its code in ISO 15924
   * @param {boolean} rightToLeft
   */
  shape(font, text, start, end, script, rightToLeft) {
    const c = this.#c;
    const buffer = this.#buffer;
    const copy = c.malloc(2 * text.length);
    const chars = new Uint16Array(this.#memory.buffer, copy, text.length);
    for (let i = 0; i < text.length; i++) {
      chars[i] = text.charCodeAt(i);
    }
    c.hb_buffer_clear_contents(buffer);
    c.hb_buffer_set_script(buffer, tag(script));
    c.hb_buffer_set_direction(buffer, rightToLeft ? RIGHT_TO_LEFT : LEFT_TO_RIGHT);
    c.hb_buffer_set_cluster_level(buffer, MONOTONE_CHARACTERS);
    c.hb_buffer_add_utf16(buffer, copy, text.length, start, end - start);
    c.free(copy);
    c.hb_shape(font, buffer, this.#features, FEATURES.length);
    const count = c.hb_buffer_get_length(buffer);
    const positions = this.#ints(c.hb_buffer_get_glyph_positions(buffer, 0), GLYPH_INTS * count);
    const infos = this.#ints(c.hb_buffer_get_glyph_infos(buffer, 0), GLYPH_INTS * count);
    const glyphs = new Int32Array(6 * count);
    for (let i = 0, at = 0; i < count; i++, at += GLYPH_INTS) {
      glyphs[6 * i] = infos[at];
      glyphs[6 * i + 1] = infos[at + 2];
      glyphs.set(positions.subarray(at, at + 4), 6 * i + 2);
    }
    return glyphs;
  }

  /**
   * Returns each step of a glyph's outline as its index in STEPS and then its coordinates, or null
   * if the font's outlines cannot be read.
   *
   * @param {number} font
   * @param {number} glyph
   */
  outline(font, glyph) {
    this.#drawn = [];
    const sound = this.#c.hb_font_draw_glyph_or_fail(font, glyph, this.#pen, 0);
    return sound ? Float32Array.from(this.#drawn) : null;
  }

  /**
   * Returns a view that lasts until the memory next grows.
   *
   * @param {number} address
   * @param {number} count
   */
  #ints(address, count) {
    return new Int32Array(this.#memory.buffer, address, count);
  }
}

/**
 * @param {WebAssembly.Memory} memory
 * @param {number} bytes the size that it must have
 */
function grow(memory, bytes) {
  try {
    memory.grow(Math.ceil(((bytes >>> 0) - memory.buffer.byteLength) / PAGE_BYTES));
    return true;
  } catch {
    return false;
  }
}

/** @param {import("../../page/page.js").Page} page */
export async function prepare(page) {
  const stop = () => {
    throw new Error("HarfBuzz has stopped");
  };
  /** @type {WebAssembly.WebAssemblyInstantiatedSource} */
  const { instance } = await WebAssembly.instantiate(
    await page.fetchCode(new URL("harfbuzz.wasm", import.meta.url)),
    {
      wasi_snapshot_preview1: { proc_exit: stop },
      env: {
        _abort_js: stop,
        _setitimer_js: stop,
        _emscripten_runtime_keepalive_clear: stop,
        emscripten_resize_heap: (/** @type {number} */ bytes) =>
          grow(/** @type {WebAssembly.Memory} */ (instance.exports.memory), bytes),
      },
    },
  );
  return new HarfBuzz(instance.exports);
}
