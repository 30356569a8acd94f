export async function prepare() {
  return { open };
}

/**
 * Returns what `kinora.web.canvas.PixelCanvas` describes, or null if the browser refuses a context.
 * @param {HTMLCanvasElement} canvas
 */
function open(canvas) {
  const context = canvas.getContext("2d", { alpha: false });
  if (!context) return null;
  let picture = new ImageData(1, 1);
  let pixels = new Int32Array(picture.data.buffer);
  // A frame sends only what has changed.
  canvas.addEventListener("contextrestored", () => context.putImageData(picture, 0, 0));
  return {
    /**
     * @param {number} width
     * @param {number} height
     */
    resize(width, height) {
      Object.assign(canvas, { width, height });
      picture = new ImageData(width, height);
      pixels = new Int32Array(picture.data.buffer);
    },
    /**
     * @param {Int32Array} rgb the rectangle's rows
     * @param {number} left
     * @param {number} top
     * @param {number} width
     * @param {number} height
     */
    put(rgb, left, top, width, height) {
      const to = pixels;
      for (let y = 0, from = 0; y < height; y++) {
        const start = (top + y) * picture.width + left;
        for (let at = start; at < start + width; at++) {
          const pixel = /** @type {number} */ (rgb[from++]);
          to[at] = 0xff000000 | (pixel & 0xff00) | ((pixel >> 16) & 0xff) | ((pixel & 0xff) << 16);
        }
      }
      context.putImageData(picture, 0, 0, left, top, width, height);
    },
  };
}
