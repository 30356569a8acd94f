package kinora.conformance.gpu;

import static org.junit.jupiter.api.Assumptions.abort;

import kinora.backend.gpu.internal.atlas.AtlasSize;
import kinora.backend.gpu.internal.driver.GpuDriver;
import kinora.backend.gpu.internal.render.GpuRenderer;
import kinora.backend.opengl.internal.driver.GlDriver;
import kinora.backend.vulkan.internal.device.DeviceSettings;
import kinora.backend.vulkan.internal.render.VulkanDriver;
import kinora.conformance.scene.Stage;
import kinora.engine.api.backend.BackendException;

/** The drivers under the shared GPU layer, each with every check that it has turned on. */
public enum Drivers {
  VULKAN,
  /** With buffers on the path that a device with its own memory takes. */
  VULKAN_STAGED,
  OPENGL,
  /** With the shaders in WebGL's dialect, which Mesa also takes on a desktop context. */
  OPENGL_AS_ES;

  /** Opens a renderer, or skips the test on a machine that cannot. */
  GpuRenderer open(AtlasSize atlas) {
    try {
      return new GpuRenderer(name(), this::driver, atlas, false);
    } catch (BackendException e) {
      return abort(e.getMessage());
    }
  }

  GpuRenderer open() {
    return open(AtlasSize.USUAL);
  }

  /** Skips the test on a machine that cannot run a backend with its checks. */
  public static void assume(String backend) {
    try (var stage = new Stage(1, 1)) {
      stage.draw(backend);
    }
  }

  GpuDriver driver() {
    return switch (this) {
      case VULKAN, VULKAN_STAGED ->
          new VulkanDriver(new DeviceSettings(true, "", this == VULKAN_STAGED), null);
      case OPENGL, OPENGL_AS_ES -> new GlDriver(new WatchedContext(this == OPENGL_AS_ES), true);
    };
  }
}
