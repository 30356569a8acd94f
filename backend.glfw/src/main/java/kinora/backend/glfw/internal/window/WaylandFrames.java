package kinora.backend.glfw.internal.window;

import static org.lwjgl.glfw.GLFW.glfwWaitEventsTimeout;
import static org.lwjgl.glfw.GLFWNativeWayland.glfwGetWaylandWindow;

import org.lwjgl.PointerBuffer;
import org.lwjgl.glfw.GLFWDeallocateCallback;
import org.lwjgl.system.MemoryUtil;

/**
 * Paces a window by the compositor's word that a picture has been shown. A driver's own vsync waits
 * for that word without end, and a minimised window never gets it. Its absence is also the only
 * sign that Wayland gives of a window being minimised.
 */
final class WaylandFrames implements AutoCloseable {
  private static final long LONGEST_WAIT = 100_000_000;
  private static final long HIDDEN_AFTER = 1_000_000_000;

  /** One picture may have failed to reach the compositor, and the request with it. */
  private static final int HIDDEN_AFTER_PICTURES = 3;

  private final WaylandClient client;
  private final long surface;

  /** The callback's type is borrowed for its two words of arguments. */
  private final GLFWDeallocateCallback shown =
      GLFWDeallocateCallback.create((data, callback) -> forget());

  private final PointerBuffer listener = MemoryUtil.memAllocPointer(1).put(0, shown);
  private long request;
  private long requested;
  private int unshown;

  WaylandFrames(WaylandClient client, long window) {
    this.client = client;
    surface = glfwGetWaylandWindow(window);
  }

  /** Waits a while, if asked to, until the last picture has been shown, and watches the next. */
  void beforePresent(boolean wait) {
    long deadline = System.nanoTime() + (wait ? LONGEST_WAIT : 0);
    for (long left; request != MemoryUtil.NULL && (left = deadline - System.nanoTime()) > 0; ) {
      glfwWaitEventsTimeout(left / 1e9);
    }
    if (request == MemoryUtil.NULL) {
      request = client.requestFrame(surface, listener.address());
      requested = System.nanoTime();
    }
    unshown = Math.min(unshown + 1, HIDDEN_AFTER_PICTURES);
  }

  boolean isHidden() {
    return request != MemoryUtil.NULL
        && unshown == HIDDEN_AFTER_PICTURES
        && System.nanoTime() - requested > HIDDEN_AFTER;
  }

  /** Stops waiting for the last picture, so that the window counts as shown. */
  void forget() {
    if (request != MemoryUtil.NULL) {
      client.destroy(request);
      request = MemoryUtil.NULL;
    }
    unshown = 0;
  }

  @Override
  public void close() {
    forget();
    shown.free();
    MemoryUtil.memFree(listener);
  }
}
