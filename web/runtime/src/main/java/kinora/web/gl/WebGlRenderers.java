package kinora.web.gl;

import kinora.backend.gpu.internal.atlas.AtlasSize;
import kinora.backend.gpu.internal.render.GpuRenderer;
import kinora.backend.opengl.internal.driver.GlDriver;
import kinora.engine.api.backend.BackendException;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.dom.html.HTMLCanvasElement;

/** Opens the shared renderer on WebGL. */
final class WebGlRenderers {
  private static final String API = "WebGL";

  private WebGlRenderers() {}

  /** Returns one that takes a new context after each loss. */
  static GpuRenderer offscreen(GlPart part) {
    return GpuRenderer.offscreen(API, () -> driver(part, open(part, null), false));
  }

  /** Returns one that compiles each program on first use, since all at once would delay a start. */
  static GpuRenderer showing(GlPart part, GlCanvas canvas) {
    return new GpuRenderer(API, () -> driver(part, canvas, true), AtlasSize.USUAL, false);
  }

  static GlCanvas open(GlPart part, @Nullable HTMLCanvasElement element) {
    GlCanvas canvas = part.open(element);
    if (canvas == null) {
      throw new BackendException("the browser refuses WebGL 2; turn on its graphics acceleration");
    }
    return canvas;
  }

  private static GlDriver driver(GlPart part, GlCanvas canvas, boolean inWindow) {
    return new GlDriver(
        new WebGlContext(part, canvas, inWindow), Boolean.getBoolean("kinora.opengl.validate"));
  }
}
