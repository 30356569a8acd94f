package kinora.backend.glfw.internal.window;

import static org.lwjgl.glfw.GLFWNativeWayland.glfwGetWaylandMonitor;
import static org.lwjgl.glfw.GLFWNativeWayland.glfwGetWaylandWindow;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWReallocateCallback;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Pointer;

/**
 * The monitors that show a window on Wayland, where a window has no position. The compositor says
 * which ones the surface enters and leaves, and GLFW keeps that to itself, so this listens first
 * and passes each event on.
 */
final class WaylandOutputs implements AutoCloseable {
  private final WaylandClient client;
  private final long surface;
  private final long glfwListener;
  private final PointerBuffer listener = MemoryUtil.memAllocPointer(2);
  private final List<Long> outputs = new ArrayList<>();
  private final GLFWReallocateCallback enter;
  private final GLFWReallocateCallback leave;

  /** Starts listening, and calls {@code entered} whenever the window reaches a monitor. */
  WaylandOutputs(WaylandClient client, long window, Runnable entered) {
    this.client = client;
    surface = glfwGetWaylandWindow(window);
    glfwListener = client.listener(surface);
    enter =
        passOn(
            0,
            output -> {
              outputs.add(output);
              entered.run();
            });
    leave = passOn(1, output -> outputs.remove(Long.valueOf(output)));
    client.replaceListener(surface, listener.put(0, enter).put(1, leave).address());
  }

  /** Returns the one of GLFW's monitors that the window reached last and is still on, or 0. */
  long monitor() {
    List<Long> monitors = Monitors.handles();
    for (int i = outputs.size() - 1; i >= 0; i--) {
      for (long monitor : monitors) {
        if (glfwGetWaylandMonitor(monitor) == outputs.get(i)) {
          return monitor;
        }
      }
    }
    return MemoryUtil.NULL;
  }

  @Override
  public void close() {
    client.replaceListener(surface, glfwListener);
    enter.free();
    leave.free();
    MemoryUtil.memFree(listener);
  }

  /** The callback's type is borrowed for its three words of arguments. */
  private GLFWReallocateCallback passOn(int event, LongConsumer afterwards) {
    long function = MemoryUtil.memGetAddress(glfwListener + (long) event * Pointer.POINTER_SIZE);
    return GLFWReallocateCallback.create(
        (data, source, output) -> {
          if (output != MemoryUtil.NULL) { // It is null for a monitor that has been unplugged.
            JNI.invokePPPV(data, source, output, function);
            afterwards.accept(output);
          }
          return MemoryUtil.NULL;
        });
  }
}
