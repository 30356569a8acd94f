/**
 * The frame is drawn in a texture and copied here whole, so the canvas needs only colours.
 * @type {WebGLContextAttributes}
 */
const ATTRIBUTES = { alpha: false, antialias: false, depth: false, stencil: false };

export async function prepare() {
  return { isSupported: () => "WebGL2RenderingContext" in globalThis, open, swapRedAndBlue };
}

/**
 * Returns what `kinora.web.gl.GlCanvas` describes, or null if the browser refuses a context.
 * @param {HTMLCanvasElement | null} given
 */
function open(given) {
  const canvas = given ?? Object.assign(document.createElement("canvas"), { width: 1, height: 1 });
  const gl = canvas.getContext("webgl2", ATTRIBUTES);
  if (!gl) return null;
  let losses = 0;
  canvas.addEventListener("webglcontextlost", (event) => {
    losses++;
    // The browser restores only a context that asks.
    if (canvas.isConnected) event.preventDefault();
  });
  return {
    gl,
    losses: () => losses,
    renderer() {
      const name = String(gl.getParameter(gl.RENDERER));
      // Firefox gives the true name at once, and warns of the extension.
      const unmasked = name === "WebKit WebGL" && gl.getExtension("WEBGL_debug_renderer_info");
      return unmasked ? String(gl.getParameter(unmasked.UNMASKED_RENDERER_WEBGL)) : name;
    },
    /**
     * @param {number} width
     * @param {number} height
     */
    resize(width, height) {
      if (canvas.width !== width) canvas.width = width;
      if (canvas.height !== height) canvas.height = height;
    },
    release() {
      canvas.remove();
      // A page may have about 16 contexts, and the collector is in no hurry.
      gl.getExtension("WEBGL_lose_context")?.loseContext();
    },
  };
}

/**
 * Turns `0xAARRGGBB` into the bytes R, G, B, A, or back.
 * @param {Int32Array} texels
 * @param {number} count
 */
function swapRedAndBlue(texels, count) {
  for (let i = 0; i < count; i++) {
    const texel = /** @type {number} */ (texels[i]);
    texels[i] = (texel & 0xff00ff00) | ((texel >> 16) & 0xff) | ((texel & 0xff) << 16);
  }
}
