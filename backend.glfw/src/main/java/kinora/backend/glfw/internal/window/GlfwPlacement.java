package kinora.backend.glfw.internal.window;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFW.GLFW_DECORATED;
import static org.lwjgl.glfw.GLFW.GLFW_DONT_CARE;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_MAXIMIZED;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.glfwGetPrimaryMonitor;
import static org.lwjgl.glfw.GLFW.glfwGetWindowAttrib;
import static org.lwjgl.glfw.GLFW.glfwGetWindowMonitor;
import static org.lwjgl.glfw.GLFW.glfwGetWindowPos;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwMaximizeWindow;
import static org.lwjgl.glfw.GLFW.glfwRestoreWindow;
import static org.lwjgl.glfw.GLFW.glfwSetWindowAttrib;
import static org.lwjgl.glfw.GLFW.glfwSetWindowMonitor;
import static org.lwjgl.glfw.GLFW.glfwSetWindowPos;
import static org.lwjgl.glfw.GLFW.glfwSetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwShowWindow;
import static org.lwjgl.system.MemoryUtil.NULL;

import java.util.Comparator;
import java.util.List;
import kinora.engine.api.window.Monitor;
import kinora.engine.api.window.WindowMode;
import org.jspecify.annotations.Nullable;

/** A window's size, mode and monitor. A mode that is set before it is shown waits until then. */
final class GlfwPlacement {
  private final long window;
  private final WindowSystem system = WindowSystem.current();
  private final @Nullable WaylandSurface wayland;
  private WindowMode mode = WindowMode.WINDOWED;
  private boolean shown;

  /** On Wayland, the monitor that the window was last on, or was given before it was shown. */
  private long lastMonitor;

  /** Where the window is, or will return to, in windowed mode. */
  private DesktopRect windowed;

  GlfwPlacement(long window, @Nullable WaylandSurface wayland) {
    this.window = window;
    this.wayland = wayland;
    windowed = current();
  }

  double refreshRate() {
    long monitor = monitor();
    return monitor == NULL ? 0 : Monitors.refreshRate(monitor);
  }

  int monitorIndex() {
    return Math.max(0, Monitors.handles().indexOf(monitor()));
  }

  void show() {
    long monitor = monitor();
    if (monitor != NULL) {
      windowed = windowed.centredIn(Monitors.box(monitor));
    }
    showOn(monitor);
  }

  /** Notes how another window lies, and returns what puts this one there once that has gone. */
  Runnable succeed(GlfwPlacement old) {
    boolean maximised = glfwGetWindowAttrib(old.window, GLFW_MAXIMIZED) == GLFW_TRUE;
    if (!maximised) {
      old.rememberWindowed();
    }
    mode = old.mode;
    windowed = old.windowed;
    long monitor = old.monitor();
    lastMonitor = monitor;
    glfwSetWindowSize(window, windowed.width(), windowed.height());
    return () -> {
      if (old.shown) {
        showOn(monitor);
      }
      if (maximised) {
        glfwMaximizeWindow(window);
      }
    };
  }

  private void showOn(long monitor) {
    if (monitor != NULL) {
      glfwSetWindowPos(window, windowed.x(), windowed.y());
    }
    glfwShowWindow(window);
    shown = true;
    if (mode != WindowMode.WINDOWED && monitor != NULL) {
      apply(monitor);
    }
  }

  boolean setSize(int width, int height) {
    boolean applies = mode == WindowMode.WINDOWED || !shown;
    if (applies && glfwGetWindowAttrib(window, GLFW_MAXIMIZED) == GLFW_TRUE) {
      if (system == WindowSystem.WAYLAND) {
        return false; // A compositor disconnects a maximised window that takes another size.
      }
      glfwRestoreWindow(window);
    }
    windowed = new DesktopRect(windowed.x(), windowed.y(), width, height);
    if (applies) {
      glfwSetWindowSize(window, width, height);
    }
    return true;
  }

  boolean setMode(WindowMode next) {
    long monitor = monitor();
    if (next == mode || monitor == NULL) {
      return next == mode;
    }
    rememberWindowed();
    mode = next;
    if (shown) {
      apply(monitor);
    }
    return true;
  }

  boolean setMonitor(Monitor monitor) {
    List<Monitor> present = Monitors.list();
    int index = monitor.index();
    if (index < 0 || index >= present.size() || !present.get(index).name().equals(monitor.name())) {
      return false;
    }
    long handle = Monitors.handles().get(index);
    lastMonitor = handle;
    rememberWindowed();
    windowed = windowed.centredIn(Monitors.box(handle));
    if (shown) {
      apply(handle);
    } else {
      glfwSetWindowPos(window, windowed.x(), windowed.y());
    }
    return system.hasPositions() || mode != WindowMode.WINDOWED;
  }

  /** Returns the monitor that shows the most of the window, or 0 if there is none. */
  private long monitor() {
    long filled = glfwGetWindowMonitor(window);
    if (filled != NULL) {
      return filled;
    }
    if (wayland == null) {
      return mostOverlapped();
    }
    long entered = wayland.outputs.monitor();
    if (entered != NULL) {
      lastMonitor = entered;
    }
    return Monitors.handles().contains(lastMonitor) ? lastMonitor : glfwGetPrimaryMonitor();
  }

  private long mostOverlapped() {
    DesktopRect place = current();
    return Monitors.handles().stream()
        .max(Comparator.comparingLong(monitor -> place.overlap(Monitors.box(monitor))))
        .orElse(NULL);
  }

  private void rememberWindowed() {
    if (shown && mode == WindowMode.WINDOWED) {
      windowed = current();
    }
  }

  private void apply(long monitor) {
    // On Wayland only the compositor can put a window over a whole monitor.
    boolean fullscreen =
        mode == WindowMode.FULLSCREEN || (mode == WindowMode.BORDERLESS && !system.hasPositions());
    DesktopRect box = mode == WindowMode.WINDOWED ? windowed : Monitors.box(monitor);
    glfwSetWindowAttrib(
        window, GLFW_DECORATED, mode == WindowMode.BORDERLESS ? GLFW_FALSE : GLFW_TRUE);
    int rate = Monitors.refreshRate(monitor);
    glfwSetWindowMonitor(
        window,
        fullscreen ? monitor : NULL,
        box.x(),
        box.y(),
        box.width(),
        box.height(),
        fullscreen && rate > 0 ? rate : GLFW_DONT_CARE);
  }

  private DesktopRect current() {
    int[] x = {0};
    int[] y = {0};
    int[] width = {0};
    int[] height = {0};
    glfwGetWindowPos(window, x, y);
    glfwGetWindowSize(window, width, height);
    return new DesktopRect(x[0], y[0], width[0], height[0]);
  }
}
