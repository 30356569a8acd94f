/**
 * Makes an element with a style of its own.
 * @template {keyof HTMLElementTagNameMap} T
 * @param {T} tag
 * @param {string} style
 */
export function element(tag, style) {
  const made = document.createElement(tag);
  made.style.cssText = style;
  return made;
}

/**
 * Returns an image as the address of a PNG.
 * @param {Int32Array} argb rows of straight alpha, the top one first
 * @param {number} width
 */
export function addressOf(argb, width) {
  const canvas = document.createElement("canvas");
  canvas.width = width;
  canvas.height = argb.length / width;
  const picture = new ImageData(canvas.width, canvas.height);
  argb.forEach((pixel, i) => {
    picture.data.set([(pixel >> 16) & 255, (pixel >> 8) & 255, pixel & 255, pixel >>> 24], 4 * i);
  });
  canvas.getContext("2d")?.putImageData(picture, 0, 0);
  return canvas.toDataURL();
}
