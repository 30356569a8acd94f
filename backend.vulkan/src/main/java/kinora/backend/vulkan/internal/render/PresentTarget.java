package kinora.backend.vulkan.internal.render;

import static kinora.backend.vulkan.internal.device.ResultCodes.check;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_FIFO_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_IMMEDIATE_KHR;
import static org.lwjgl.vulkan.KHRSurface.VK_PRESENT_MODE_MAILBOX_KHR;
import static org.lwjgl.vulkan.KHRSurface.vkDestroySurfaceKHR;

import java.util.List;
import java.util.stream.IntStream;
import kinora.backend.glfw.internal.window.GlfwSurface;
import kinora.engine.api.backend.BackendException;
import kinora.engine.api.internal.hosting.Closer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWVulkan;
import org.lwjgl.vulkan.VkInstance;

/** A window, in Vulkan's terms. */
record PresentTarget(GlfwSurface window) {
  /** Returns the instance extensions that its surface needs. */
  List<String> extensions() {
    PointerBuffer names = GLFWVulkan.glfwGetRequiredInstanceExtensions();
    if (names == null) {
      throw new BackendException(
          "no Vulkan driver can draw to this display; install or update the graphics driver");
    }
    return IntStream.range(0, names.limit()).mapToObj(names::getStringUTF8).toList();
  }

  long createSurface(VkInstance instance, Closer owner) {
    long[] surface = {0};
    check(
        GLFWVulkan.glfwCreateWindowSurface(instance, window.handle(), null, surface),
        "draw to the window");
    owner.add(() -> vkDestroySurfaceKHR(instance, surface[0], null));
    return surface[0];
  }

  /** Returns the {@code VkPresentModeKHR} that it prefers. */
  int presentMode() {
    if (!window.vsync()) {
      return VK_PRESENT_MODE_IMMEDIATE_KHR;
    }
    return window.pacesItself() ? VK_PRESENT_MODE_MAILBOX_KHR : VK_PRESENT_MODE_FIFO_KHR;
  }
}
