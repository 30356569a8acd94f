package kinora.web.gl;

import kinora.backend.gpu.internal.driver.DeviceLostException;
import kinora.backend.opengl.internal.driver.Gl;
import kinora.backend.opengl.internal.driver.GlContext;
import kinora.engine.api.internal.geometry.PixelBox;

/** A canvas's context until its next loss. A restored context has none of this one's objects. */
final class WebGlContext implements GlContext {
  private final GlCanvas canvas;
  private final boolean inWindow;
  private final int earlierLosses;
  private final Gl gl;

  /** Takes a window's canvas, which outlives it, or an unseen one, which it releases. */
  WebGlContext(GlPart part, GlCanvas canvas, boolean inWindow) {
    this.canvas = canvas;
    this.inWindow = inWindow;
    earlierLosses = canvas.losses();
    gl = new WebGl(part, canvas.getGl());
  }

  @Override
  public Gl gl() {
    return gl;
  }

  @Override
  public String renderer() {
    return canvas.renderer();
  }

  @Override
  public void enter() {
    if (isLost()) {
      throw new DeviceLostException("The WebGL context was lost");
    }
  }

  @Override
  public void leave() {}

  @Override
  public boolean isLost() {
    return canvas.getGl().isContextLost() || canvas.losses() != earlierLosses;
  }

  /** The browser shows the canvas when the frame's callback returns. */
  @Override
  public boolean beginPresent(PixelBox screen) {
    var context = canvas.getGl();
    return inWindow
        && !screen
            .set(0, 0, context.getDrawingBufferWidth(), context.getDrawingBufferHeight())
            .isEmpty();
  }

  @Override
  public void close() {
    if (!inWindow) {
      canvas.release();
    }
  }
}
