// Runs before either side's own scripts. It times the page's animation callbacks, and waits for
// the device between them. At the end it posts the times, and then the last picture.
{
  const frames = Number(new URLSearchParams(location.hash.slice(1)).get("frames"));

  /** @type {number[]} */
  const times = [];
  let spent = 0;

  /** @type {WebGL2RenderingContext[]} */
  const drawnWith = [];
  const { drawElements } = WebGL2RenderingContext.prototype;
  /** @param {[number, number, number, number]} args */
  WebGL2RenderingContext.prototype.drawElements = function (...args) {
    drawnWith[0] = this;
    drawElements.apply(this, args);
  };

  /** @param {WebGL2RenderingContext} gl */
  const endFrame = (gl) => {
    times.push(spent);
    spent = 0;
    const last = times.length === frames;
    const [width, height] = last ? [gl.drawingBufferWidth, gl.drawingBufferHeight] : [1, 1];
    const rgba = new Uint8Array(4 * width * height);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, null);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, rgba);
    if (last) fetch("/result", { method: "POST", body: new Blob([`${times.join()}\n`, rgba]) });
  };

  const request = requestAnimationFrame;
  globalThis.requestAnimationFrame = (callback) =>
    request((now) => {
      if (times.length === frames) return;
      const start = performance.now();
      callback(now);
      spent += performance.now() - start;
      const gl = drawnWith.pop();
      if (gl) endFrame(gl);
    });

  /** @param {unknown} problem */
  const fail = (problem) => fetch("/failure", { method: "POST", body: String(problem) });
  addEventListener("error", (event) => fail(event.message));
  addEventListener("unhandledrejection", (event) => fail(event.reason));
}
