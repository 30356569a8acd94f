package kinora.backend.glfw.internal.window;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFW.glfwGetMonitorContentScale;
import static org.lwjgl.glfw.GLFW.glfwGetMonitorName;
import static org.lwjgl.glfw.GLFW.glfwGetMonitorPos;
import static org.lwjgl.glfw.GLFW.glfwGetMonitors;
import static org.lwjgl.glfw.GLFW.glfwGetVideoMode;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.stream.IntStream;
import kinora.engine.api.window.Monitor;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWVidMode;

/** What GLFW knows of the monitors, each of which is named by its handle. */
final class Monitors {
  private Monitors() {}

  static List<Monitor> list() {
    WindowSystem system = WindowSystem.current();
    List<Monitor> monitors = new ArrayList<>();
    for (long handle : handles()) {
      DesktopRect box = box(handle);
      monitors.add(
          Monitor.of(
              monitors.size(),
              Objects.requireNonNullElse(glfwGetMonitorName(handle), ""),
              system.monitorPixels(box.width(), scale(handle)),
              system.monitorPixels(box.height(), scale(handle)),
              refreshRate(handle)));
    }
    return List.copyOf(monitors);
  }

  /** Returns the monitors, the primary one first. */
  static List<Long> handles() {
    PointerBuffer monitors = glfwGetMonitors();
    return monitors == null
        ? List.of()
        : IntStream.range(0, monitors.limit()).mapToObj(monitors::get).toList();
  }

  static DesktopRect box(long monitor) {
    int[] x = {0};
    int[] y = {0};
    glfwGetMonitorPos(monitor, x, y);
    GLFWVidMode video = glfwGetVideoMode(monitor);
    return new DesktopRect(
        x[0], y[0], video == null ? 0 : video.width(), video == null ? 0 : video.height());
  }

  static double scale(long monitor) {
    float[] scale = {0};
    glfwGetMonitorContentScale(monitor, scale, null);
    return scale[0] > 0 ? scale[0] : 1;
  }

  static int refreshRate(long monitor) {
    GLFWVidMode video = glfwGetVideoMode(monitor);
    return video == null ? 0 : Math.max(0, video.refreshRate());
  }
}
