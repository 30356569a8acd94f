package kinora.backend.glfw.internal.window;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_FOCUSED;
import static org.lwjgl.glfw.GLFW.glfwGetPrimaryMonitor;
import static org.lwjgl.glfw.GLFW.glfwGetWindowAttrib;
import static org.lwjgl.glfw.GLFWNativeWayland.glfwGetWaylandDisplay;

import java.util.function.BooleanSupplier;
import kinora.engine.api.internal.hosting.Closer;
import org.lwjgl.system.MemoryUtil;

/** What a window needs on Wayland beyond what GLFW gives it. */
final class WaylandSurface {
  final WaylandFrames frames;
  final WaylandOutputs outputs;
  private final long window;
  private final GlfwEvents events;
  private final WaylandClient client = new WaylandClient();
  private boolean hidden;

  WaylandSurface(long window, GlfwEvents events, Closer owner) {
    this.window = window;
    this.events = events;
    owner.add(client);
    frames = owner.add(new WaylandFrames(client, window));
    outputs = owner.add(new WaylandOutputs(client, window, () -> events.presumeScale(0)));
    // A window has a scale of 1 until it is on screen, so a monitor's stands in.
    long first = glfwGetPrimaryMonitor();
    events.presumeScale(first == MemoryUtil.NULL ? 0 : Monitors.scale(first));
  }

  /** Reports the window as minimised for as long as the compositor shows none of its pictures. */
  void followVisibility(boolean exposed) {
    if (hidden && exposed) { // The compositor may want a picture before it shows the window.
      frames.forget();
    }
    boolean now = frames.isHidden();
    if (now != hidden) {
      hidden = now;
      events.add(listener -> listener.minimized(now));
    }
  }

  /**
   * Makes GLFW's call that sets the clipboard, which only the window with the keyboard may do. On a
   * compositor with no input devices it would crash.
   */
  boolean copy(BooleanSupplier call) {
    if (glfwGetWindowAttrib(window, GLFW_FOCUSED) == GLFW_FALSE) {
      return false;
    }
    boolean copied = call.getAsBoolean();
    client.roundTrip(glfwGetWaylandDisplay()); // GLFW pastes nothing until it has had the answer.
    return copied;
  }
}
