package kinora.conformance.gpu;

import java.util.ArrayList;
import java.util.List;
import kinora.backend.opengl.internal.desktop.OpenGlBackend;
import kinora.backend.software.internal.SoftwareBackend;
import kinora.backend.vulkan.internal.VulkanBackend;
import kinora.conformance.scene.Difference;
import kinora.engine.api.backend.Backend;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.Renderer;
import kinora.engine.api.scene.Image;

/**
 * Draws every so many frames of a game on every backend, and notes how they differ. All get the
 * same list, so a game that shows a clock can be compared too.
 */
public final class TwinBackend implements Backend {
  static final int PERIOD = 60;

  /** The findings of the games that ran on this thread. */
  static final ThreadLocal<List<Difference>> FOUND = ThreadLocal.withInitial(ArrayList::new);

  @Override
  public String name() {
    return "twin";
  }

  @Override
  public Renderer openOffscreen() {
    return new Renderer() {
      private final List<Renderer> gpus =
          List.of(new VulkanBackend().openOffscreen(), new OpenGlBackend().openOffscreen());
      private final Renderer software = new SoftwareBackend().openOffscreen();
      private int frames;

      @Override
      public void render(DrawList list) {
        if (list.isTransparent()) {
          software.render(list); // Art that the game makes for itself, and not a frame.
        } else if (frames++ % PERIOD == 0) {
          software.render(list);
          int[] expected = software.screenshot().toArgb();
          gpus.forEach(gpu -> gpu.render(list));
          FOUND
              .get()
              .add(
                  gpus.stream()
                      .map(gpu -> Difference.of(expected, gpu.screenshot().toArgb(), 0xFF000000))
                      .reduce(Difference::orWorse)
                      .orElseThrow());
        }
      }

      @Override
      public Image screenshot() {
        return software.screenshot();
      }

      @Override
      public void close() {
        software.close();
        gpus.forEach(Renderer::close);
      }
    };
  }
}
