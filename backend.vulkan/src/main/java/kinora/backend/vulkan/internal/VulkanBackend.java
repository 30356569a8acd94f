package kinora.backend.vulkan.internal;

import static org.lwjgl.vulkan.VK10.*;

import java.util.List;
import kinora.backend.vulkan.internal.device.DeviceSettings;
import kinora.backend.vulkan.internal.device.Instance;
import kinora.backend.vulkan.internal.render.VulkanRenderer;
import kinora.backend.vulkan.internal.window.GlfwWindow;
import kinora.engine.api.backend.Backend;
import kinora.engine.api.backend.Device;
import kinora.engine.api.backend.NativeWindow;
import kinora.engine.api.backend.Renderer;
import kinora.engine.api.internal.hosting.Closer;

/** The backend named {@code vulkan}. Making one loads no native code. */
public final class VulkanBackend implements Backend {
  @Override
  public String name() {
    return "vulkan";
  }

  @Override
  public Device probe() {
    try (var owner = new Closer()) {
      var instance = new Instance(DeviceSettings.fromProperties(), List.of(), owner);
      return instance.choose(VK_NULL_HANDLE).describe();
    }
  }

  @Override
  public Renderer openOffscreen() {
    return new VulkanRenderer(DeviceSettings.fromProperties(), null);
  }

  @Override
  public NativeWindow openWindow() {
    return new GlfwWindow(DeviceSettings.fromProperties());
  }
}
