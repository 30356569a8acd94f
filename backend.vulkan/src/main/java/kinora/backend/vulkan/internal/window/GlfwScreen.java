package kinora.backend.vulkan.internal.window;

import static kinora.backend.vulkan.internal.device.ResultCodes.check;
import static org.lwjgl.glfw.GLFW.*;

import java.util.List;
import java.util.stream.IntStream;
import kinora.backend.vulkan.internal.render.PresentTarget;
import kinora.engine.api.backend.BackendException;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWVulkan;
import org.lwjgl.vulkan.VkInstance;

/** A GLFW window as Vulkan presents to it. */
final class GlfwScreen implements PresentTarget {
  private final long window;
  private final GlfwEvents sizes;
  private final @Nullable WaylandSurface wayland;
  private boolean vsync = true;

  GlfwScreen(long window, GlfwEvents sizes, @Nullable WaylandSurface wayland) {
    this.window = window;
    this.sizes = sizes;
    this.wayland = wayland;
  }

  void setVsync(boolean on) {
    vsync = on;
  }

  @Override
  public List<String> extensions() {
    PointerBuffer names = GLFWVulkan.glfwGetRequiredInstanceExtensions();
    if (names == null) {
      throw new BackendException(
          "no Vulkan driver can draw to this display; install or update the graphics driver");
    }
    return IntStream.range(0, names.limit()).mapToObj(names::getStringUTF8).toList();
  }

  @Override
  public long createSurface(VkInstance instance) {
    long[] surface = {0};
    check(
        GLFWVulkan.glfwCreateWindowSurface(instance, window, null, surface), "draw to the window");
    return surface[0];
  }

  @Override
  public int width() {
    return sizes.width();
  }

  @Override
  public int height() {
    return sizes.height();
  }

  @Override
  public Presenting presenting() {
    if (!vsync) {
      return Presenting.AT_ONCE;
    }
    return wayland == null ? Presenting.IN_TURN : Presenting.LATEST;
  }

  @Override
  public void beforePresent() {
    if (wayland != null) {
      wayland.beforePresent(vsync);
    }
  }
}
