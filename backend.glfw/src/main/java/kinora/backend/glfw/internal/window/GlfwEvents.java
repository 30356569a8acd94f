package kinora.backend.glfw.internal.window;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFW.GLFW_PLATFORM_WAYLAND;
import static org.lwjgl.glfw.GLFW.GLFW_PRESS;
import static org.lwjgl.glfw.GLFW.GLFW_REPEAT;
import static org.lwjgl.glfw.GLFW.glfwGetCursorPos;
import static org.lwjgl.glfw.GLFW.glfwGetFramebufferSize;
import static org.lwjgl.glfw.GLFW.glfwGetPlatform;
import static org.lwjgl.glfw.GLFW.glfwGetWindowContentScale;
import static org.lwjgl.glfw.GLFW.glfwGetWindowSize;
import static org.lwjgl.glfw.GLFW.glfwSetCharCallback;
import static org.lwjgl.glfw.GLFW.glfwSetCursorEnterCallback;
import static org.lwjgl.glfw.GLFW.glfwSetCursorPosCallback;
import static org.lwjgl.glfw.GLFW.glfwSetFramebufferSizeCallback;
import static org.lwjgl.glfw.GLFW.glfwSetKeyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetMouseButtonCallback;
import static org.lwjgl.glfw.GLFW.glfwSetScrollCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowCloseCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowContentScaleCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowFocusCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowIconifyCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowPosCallback;
import static org.lwjgl.glfw.GLFW.glfwSetWindowRefreshCallback;

import java.util.ArrayDeque;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;
import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;

/**
 * Holds a window's events until they are polled for. GLFW also calls back from other functions,
 * such as those that resize a window.
 */
final class GlfwEvents {
  private static final int MOUSE = 0;

  /** In the order of GLFW's numbers. */
  private static final List<PointerButton> BUTTONS =
      List.of(
          PointerButton.PRIMARY,
          PointerButton.SECONDARY,
          PointerButton.MIDDLE,
          PointerButton.BACK,
          PointerButton.FORWARD);

  private final Queue<Consumer<WindowEvents>> queue = new ArrayDeque<>();
  private final long window;
  private int width;
  private int height;
  private double pixelsPerUnitX = 1;
  private double pixelsPerUnitY = 1;
  private boolean exposed;
  private double presumedScale;

  private boolean hovered;

  /** Whether the window has changed under the mouse and the next position may be no move. */
  private boolean shifted = true;

  GlfwEvents(long window) {
    this.window = window;
    listenToKeyboard();
    listenToMouse();
    glfwSetFramebufferSizeCallback(window, (w, newWidth, newHeight) -> measure());
    glfwSetWindowPosCallback(window, (w, x, y) -> windowShifted());
    glfwSetWindowContentScaleCallback(window, (w, x, y) -> presumeScale(0));
    glfwSetWindowFocusCallback(
        window, (w, focused) -> queue.add(events -> events.focused(focused)));
    glfwSetWindowIconifyCallback(
        window, (w, minimized) -> queue.add(events -> events.minimized(minimized)));
    glfwSetWindowCloseCallback(window, w -> queue.add(WindowEvents::closeRequested));
    glfwSetWindowRefreshCallback(window, w -> exposed = true);
  }

  /** Returns the surface's width in pixels, as last measured. */
  int width() {
    return width;
  }

  int height() {
    return height;
  }

  /** Reports this display scale until the window's own is known, or with 0 the window's own. */
  void presumeScale(double scale) {
    presumedScale = scale;
    measure();
  }

  /** Queues an event that GLFW does not report. */
  void add(Consumer<WindowEvents> event) {
    queue.add(event);
  }

  /**
   * Takes the events that another window has not yet given, and lets go of its keys and buttons.
   */
  void succeed(GlfwEvents old) {
    queue.clear();
    queue.addAll(old.queue);
    old.queue.clear();
    queue.add(events -> events.focused(false));
  }

  /** Reads the window's size and reports it. */
  void measure() {
    int[] x = {0};
    int[] y = {0};
    glfwGetFramebufferSize(window, x, y);
    int newWidth = x[0];
    int newHeight = y[0];
    width = newWidth;
    height = newHeight;
    // Elsewhere coordinates are pixels, and a second query could see a later size than the first.
    if (WindowSystem.current().measuresInPoints()) {
      glfwGetWindowSize(window, x, y);
      if (width > 0 && height > 0 && x[0] > 0 && y[0] > 0) {
        pixelsPerUnitX = (double) width / x[0];
        pixelsPerUnitY = (double) height / y[0];
      }
    }
    double scale = displayScale();
    queue.add(events -> events.resized(newWidth, newHeight, scale));
    windowShifted();
  }

  void drain(WindowEvents events) {
    for (Consumer<WindowEvents> event; (event = queue.poll()) != null; ) {
      event.accept(events);
    }
    // Only Wayland cannot be asked where the mouse is, and tells later.
    shifted &= glfwGetPlatform() == GLFW_PLATFORM_WAYLAND;
  }

  /** Returns whether the window has needed repainting since this was last asked. */
  boolean takeExposure() {
    boolean was = exposed;
    exposed = false;
    return was;
  }

  double displayScale() {
    if (presumedScale > 0) {
      return presumedScale;
    }
    float[] scale = {0};
    glfwGetWindowContentScale(window, scale, null);
    return scale[0] > 0 ? scale[0] : 1;
  }

  private void listenToKeyboard() {
    glfwSetKeyCallback(
        window,
        (w, code, scancode, action, modifiers) -> {
          Key key = GlfwKeys.of(code);
          if (key != null && action != GLFW_REPEAT) {
            if (action == GLFW_PRESS) {
              int marking = GlfwKeys.marking(code);
              queue.add(events -> events.keyMarked(key, marking));
            }
            queue.add(events -> events.key(key, action == GLFW_PRESS));
          }
        });
    glfwSetCharCallback(window, (w, codePoint) -> queue.add(events -> events.typed(codePoint)));
  }

  private void listenToMouse() {
    glfwSetCursorPosCallback(
        window,
        (w, x, y) -> {
          report(x, y, !shifted);
          shifted = false;
        });
    glfwSetCursorEnterCallback(
        window,
        (w, entered) -> {
          hovered = entered;
          if (entered) {
            // GLFW reports no move when the pointer comes back at the place where it left.
            windowShifted();
          } else {
            queue.add(events -> events.pointerLeft(MOUSE));
          }
        });
    glfwSetMouseButtonCallback(
        window,
        (w, number, action, modifiers) -> {
          if (number < BUTTONS.size()) {
            queue.add(
                events -> events.pointerButton(MOUSE, BUTTONS.get(number), action == GLFW_PRESS));
          }
        });
    // GLFW counts to the left.
    glfwSetScrollCallback(window, (w, x, y) -> queue.add(events -> events.wheel(0 - x, y)));
  }

  /**
   * Finds the mouse again. Some systems say nothing of one that lies still, and others go on to
   * report a move that the player never made.
   */
  private void windowShifted() {
    shifted = true;
    if (hovered) {
      double[] x = {0};
      double[] y = {0};
      glfwGetCursorPos(window, x, y);
      report(x[0], y[0], false);
    }
  }

  private void report(double x, double y, boolean byPlayer) {
    double pixelX = x * pixelsPerUnitX;
    double pixelY = y * pixelsPerUnitY;
    queue.add(
        byPlayer
            ? events -> events.pointerMoved(MOUSE, pixelX, pixelY)
            : events -> events.pointerPlaced(MOUSE, pixelX, pixelY));
  }
}
