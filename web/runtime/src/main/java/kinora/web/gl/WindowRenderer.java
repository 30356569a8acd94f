package kinora.web.gl;

import kinora.backend.gpu.internal.driver.DeviceLostException;
import kinora.backend.gpu.internal.render.GpuRenderer;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.Renderer;
import kinora.engine.api.scene.Image;
import kinora.web.canvas.BrowserSoftware;
import kinora.web.canvas.CanvasRenderer;
import kinora.web.window.CanvasHolder;
import org.jspecify.annotations.Nullable;

/**
 * Draws in a window through WebGL. While the context is lost it drops frames. If the browser does
 * not restore it, a new canvas takes over, and draws in software if that gets no context.
 */
final class WindowRenderer implements Renderer {
  private static final int MOST_DROPPED_FRAMES = 120;

  private final GlPart part;
  private final CanvasHolder window;
  private GlCanvas canvas;
  private GpuRenderer gpu;

  /** The canvas's losses when {@link #gpu} was opened. */
  private int losses;

  private int droppedFrames;
  private @Nullable Renderer software;

  WindowRenderer(GlPart part, CanvasHolder window) {
    this.part = part;
    this.window = window;
    canvas = WebGlRenderers.open(part, window.newCanvas());
    try {
      gpu = open();
    } catch (RuntimeException e) {
      canvas.release();
      throw e;
    }
  }

  @Override
  public void render(DrawList list) {
    if (software == null && isLost()) {
      recover();
    }
    if (software != null) {
      software.render(list);
    } else if (!isLost()) {
      canvas.resize(list.width(), list.height());
      gpu.renderUnlessLost(list);
    }
  }

  @Override
  public Image screenshot() {
    return software != null ? software.screenshot() : gpu.screenshot();
  }

  @Override
  public void close() {
    if (software != null) {
      software.close();
    }
    gpu.close();
    canvas.release();
  }

  private boolean isLost() {
    return canvas.getGl().isContextLost() || canvas.losses() != losses;
  }

  private GpuRenderer open() {
    GpuRenderer opened = WebGlRenderers.showing(part, canvas);
    window.limit(opened.drawer().driver.maxImageSize());
    losses = canvas.losses();
    droppedFrames = 0;
    return opened;
  }

  private void recover() {
    boolean restored = !canvas.getGl().isContextLost();
    if (!restored && droppedFrames++ < MOST_DROPPED_FRAMES) {
      return;
    }
    gpu.close();
    try {
      if (!restored) {
        canvas = WebGlRenderers.open(part, window.newCanvas());
      }
      gpu = open();
    } catch (BackendException | DeviceLostException e) {
      System.getLogger("kinora.backend")
          .log(
              System.Logger.Level.WARNING,
              "Drawing in software, since the WebGL context was lost and " + e.getMessage());
      software = new CanvasRenderer(window, new BrowserSoftware());
    }
  }
}
