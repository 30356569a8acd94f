package kinora.web.gl;

import java.util.function.Supplier;
import kinora.backend.gpu.internal.driver.DeviceLostException;
import kinora.backend.software.internal.SoftwareBackend;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.Renderer;
import kinora.engine.api.scene.Image;
import org.jspecify.annotations.Nullable;

/** Draws a running game's images, and goes over to software, as its window does, if WebGL goes. */
final class SpareRenderer implements Renderer {
  private Supplier<Renderer> opener;
  private @Nullable Renderer renderer;

  SpareRenderer(Supplier<Renderer> webGl) {
    opener = webGl;
  }

  @Override
  public void render(DrawList list) {
    try {
      current().render(list);
    } catch (BackendException | DeviceLostException lost) {
      close();
      opener = new SoftwareBackend()::openOffscreen;
      current().render(list);
    }
  }

  @Override
  public Image screenshot() {
    return current().screenshot();
  }

  @Override
  public void close() {
    if (renderer != null) {
      renderer.close();
      renderer = null;
    }
  }

  private Renderer current() {
    if (renderer == null) {
      renderer = opener.get();
    }
    return renderer;
  }
}
