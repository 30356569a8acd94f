package kinora.backend.glfw.internal.window;

import static org.lwjgl.system.MemoryStack.stackPush;

import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.Pointer;
import org.lwjgl.system.SharedLibrary;

/** The few calls of libwayland that GLFW has no counterpart of. GLFW has loaded it already. */
final class WaylandClient implements AutoCloseable {
  /** The number of the request {@code wl_surface.frame}. */
  private static final int FRAME = 3;

  private final SharedLibrary library = APIUtil.apiCreateLibrary("libwayland-client.so.0");
  private final long request = symbol("wl_proxy_marshal_array_constructor");
  private final long callbackInterface = symbol("wl_callback_interface");
  private final long addListener = symbol("wl_proxy_add_listener");
  private final long getListener = symbol("wl_proxy_get_listener");
  private final long destroy = symbol("wl_proxy_destroy");
  private final long roundTrip = symbol("wl_display_roundtrip");

  /**
   * Asks to hear when the surface's next picture has been shown. Returns the object that will call
   * the listener, which the caller destroys, or 0 if there can be none.
   */
  long requestFrame(long surface, long listener) {
    try (MemoryStack stack = stackPush()) {
      long arguments = stack.callocPointer(1).address();
      long callback = JNI.invokePPPP(surface, FRAME, arguments, callbackInterface, request);
      if (callback != MemoryUtil.NULL) {
        JNI.invokePPPI(callback, listener, MemoryUtil.NULL, addListener);
      }
      return callback;
    }
  }

  /** Returns the table of functions that hear an object's events. */
  long listener(long object) {
    return JNI.invokePP(object, getListener);
  }

  /**
   * Replaces that table. No call does so, but it is the second word of the object, and where it
   * proves not to be, nothing is changed.
   */
  void replaceListener(long object, long listener) {
    long place = object + Pointer.POINTER_SIZE;
    if (MemoryUtil.memGetAddress(place) == listener(object)) {
      MemoryUtil.memPutAddress(place, listener);
    }
  }

  /** Waits until the compositor has answered all that was sent to it. */
  void roundTrip(long display) {
    JNI.invokePI(display, roundTrip);
  }

  void destroy(long object) {
    JNI.invokePV(object, destroy);
  }

  @Override
  public void close() {
    library.free();
  }

  private long symbol(String name) {
    return APIUtil.apiGetFunctionAddress(library, name);
  }
}
