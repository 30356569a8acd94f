package kinora.backend.vulkan.internal;

import static org.lwjgl.glfw.GLFW.GLFW_CLIENT_API;
import static org.lwjgl.glfw.GLFW.GLFW_NO_API;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;
import static org.lwjgl.vulkan.VK10.*;
import static org.lwjgl.vulkan.VK10.VK_NULL_HANDLE;

import java.util.List;
import kinora.backend.glfw.internal.natives.LwjglNatives;
import kinora.backend.glfw.internal.window.GlfwSurface;
import kinora.backend.glfw.internal.window.GlfwWindow;
import kinora.backend.glfw.internal.window.WindowGraphics;
import kinora.backend.gpu.internal.driver.GpuDriver;
import kinora.backend.gpu.internal.render.GpuRenderer;
import kinora.backend.vulkan.internal.device.DeviceSettings;
import kinora.backend.vulkan.internal.device.Instance;
import kinora.backend.vulkan.internal.device.VulkanNatives;
import kinora.backend.vulkan.internal.render.VulkanDriver;
import kinora.engine.api.backend.Backend;
import kinora.engine.api.backend.Device;
import kinora.engine.api.backend.NativeWindow;
import kinora.engine.api.backend.Renderer;
import kinora.engine.api.internal.hosting.Closer;
import org.lwjgl.glfw.GLFWVulkan;
import org.lwjgl.vulkan.VK;

/** The backend named {@code vulkan}. Making one loads no native code. */
public final class VulkanBackend implements Backend {
  private static final String API = "Vulkan";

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
    DeviceSettings settings = DeviceSettings.fromProperties();
    return GpuRenderer.offscreen(API, () -> new VulkanDriver(settings, null));
  }

  @Override
  public NativeWindow openWindow() {
    VulkanNatives.loadVulkan();
    // GLFW must use the loader that LWJGL found, which on macOS may be the bundled MoltenVK.
    long loader = VK.getFunctionProvider().getFunctionAddress("vkGetInstanceProcAddr");
    LwjglNatives.load("GLFW", () -> GLFWVulkan.glfwInitVulkanLoader(loader));
    return GlfwWindow.open(new VulkanGraphics(DeviceSettings.fromProperties()));
  }

  private record VulkanGraphics(DeviceSettings settings) implements WindowGraphics {
    @Override
    public String api() {
      return API;
    }

    @Override
    public List<Runnable> hints() {
      return List.of(() -> glfwWindowHint(GLFW_CLIENT_API, GLFW_NO_API));
    }

    @Override
    public GpuDriver open(GlfwSurface surface) {
      return new VulkanDriver(settings, surface);
    }
  }
}
