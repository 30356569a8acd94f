package kinora.backend.vulkan.internal;

import static org.junit.jupiter.api.Assumptions.abort;

import java.util.Arrays;
import kinora.backend.vulkan.internal.device.DeviceSettings;
import kinora.backend.vulkan.internal.render.VulkanRenderer;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;

/** Opens renderers that throw on any validation message, and draws on them. */
final class Scenes {
  static final int SIZE = 64;

  private Scenes() {}

  static VulkanRenderer open() {
    DeviceSettings usual = DeviceSettings.fromProperties();
    return open(usual.pageSize(), usual.pages(), false);
  }

  /** Opens a renderer, or skips the test on a machine without Vulkan and its validation layers. */
  static VulkanRenderer open(int pageSize, int pages, boolean alwaysStage) {
    try {
      return new VulkanRenderer(new DeviceSettings(true, "", pageSize, pages, alwaysStage), null);
    } catch (BackendException e) {
      return abort(e.getMessage());
    }
  }

  static void submit(VulkanRenderer renderer, Node scene) {
    renderer.render(DrawList.of(scene, SIZE, SIZE));
  }

  static Image draw(VulkanRenderer renderer, Node scene) {
    submit(renderer, scene);
    return renderer.screenshot();
  }

  static Image plain(int width, int height, int argb) {
    int[] pixels = new int[width * height];
    Arrays.fill(pixels, argb);
    return Image.ofArgb(width, height, pixels);
  }

  /** Returns an opaque colour that differs for each number below 2^24. */
  static int color(int number) {
    return 0xFF000000 | number * 0x9E3779B1;
  }
}
