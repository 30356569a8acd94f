package kinora.conformance.vulkan;

import java.util.ArrayList;
import java.util.List;
import kinora.backend.software.internal.SoftwareBackend;
import kinora.backend.vulkan.internal.VulkanBackend;
import kinora.conformance.scene.Difference;
import kinora.engine.api.backend.Backend;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.Renderer;
import kinora.engine.api.scene.Image;

/**
 * Draws every so many frames of a game on both backends, and notes how they differ. Both get the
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
      private final Renderer vulkan = new VulkanBackend().openOffscreen();
      private final Renderer software = new SoftwareBackend().openOffscreen();
      private int frames;

      @Override
      public void render(DrawList list) {
        if (list.isTransparent()) {
          software.render(list); // Art that the game makes for itself, and not a frame.
        } else if (frames++ % PERIOD == 0) {
          vulkan.render(list);
          software.render(list);
          int[] expected = software.screenshot().toArgb();
          int[] actual = vulkan.screenshot().toArgb();
          FOUND.get().add(Difference.of(expected, actual, 0xFF000000));
        }
      }

      @Override
      public Image screenshot() {
        return software.screenshot();
      }

      @Override
      public void close() {
        software.close();
        vulkan.close();
      }
    };
  }
}
