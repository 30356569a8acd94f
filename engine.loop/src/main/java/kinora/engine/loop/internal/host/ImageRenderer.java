package kinora.engine.loop.internal.host;

import java.util.function.Supplier;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.Renderer;
import kinora.engine.api.internal.lowering.Lowering;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Rect;
import org.jspecify.annotations.Nullable;

/** Draws scenes into images, on a renderer of its own so that the window's frame is untouched. */
public final class ImageRenderer implements AutoCloseable {
  private final Supplier<Renderer> opener;
  private @Nullable Lowering lowering;
  private @Nullable Renderer renderer;
  private boolean busy;
  private boolean closed;

  public ImageRenderer(Supplier<Renderer> opener) {
    this.opener = opener;
  }

  Image render(Node scene, Rect area, int width, int height, Filter filter) {
    if (busy || closed) {
      throw new IllegalStateException(
          busy
              ? "Host.render was called from a batch that it is drawing; render that image first"
              : "Host.render was called after the run ended");
    }
    busy = true;
    try {
      if (lowering == null) {
        lowering = new Lowering();
      }
      DrawList list = lowering.lower(scene, area, width, height, filter);
      if (renderer == null) {
        renderer = opener.get();
      }
      renderer.render(list);
      return renderer.screenshot();
    } finally {
      busy = false;
    }
  }

  @Override
  public void close() {
    closed = true;
    if (renderer != null) {
      renderer.close();
    }
  }
}
