package kinora.backend.vulkan.internal;

import static org.junit.jupiter.api.Assumptions.abort;

import kinora.backend.gpu.internal.render.GpuRenderer;
import kinora.backend.vulkan.internal.device.DeviceSettings;
import kinora.backend.vulkan.internal.device.Gpu;
import kinora.backend.vulkan.internal.render.VulkanDriver;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.Renderer;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;

/** Opens renderers that throw on any validation message, and draws on them. */
final class Scenes {
  private Scenes() {}

  /** Opens a renderer, or skips the test on a machine without Vulkan and its validation layers. */
  static GpuRenderer open() {
    try {
      return GpuRenderer.offscreen(
          "Vulkan", () -> new VulkanDriver(new DeviceSettings(true, "", false), null));
    } catch (BackendException e) {
      return abort(e.getMessage());
    }
  }

  static Gpu gpuOf(GpuRenderer renderer) {
    return ((VulkanDriver) renderer.drawer().driver).gpu;
  }

  static void submit(Renderer renderer, Node scene) {
    renderer.render(DrawList.of(scene, 64, 64));
  }

  static Image draw(Renderer renderer, Node scene) {
    submit(renderer, scene);
    return renderer.screenshot();
  }
}
