package kinora.backend.glfw.internal.window;

import static org.lwjgl.glfw.GLFWNativeWin32.glfwGetWin32Window;
import static org.lwjgl.system.windows.User32.*;

import java.util.function.BooleanSupplier;
import org.lwjgl.system.APIUtil;
import org.lwjgl.system.JNI;
import org.lwjgl.system.MemoryUtil;
import org.lwjgl.system.windows.WindowProc;

/**
 * Hears the messages of Windows that GLFW passes over.
 *
 * <p>While a window is dragged or resized, or its menu is open, Windows keeps the thread in a loop
 * of its own. That loop delivers timers, so one runs the frames. And when the player signs out,
 * Windows ends a process that has a window without running the JVM's shutdown hooks, so the game is
 * asked to close first.
 */
final class Win32Messages implements AutoCloseable {
  private static final long TIMER = 0x4B4E;
  private static final int TIMER_MILLIS = 10; // The shortest that Windows allows.

  private final long setTimer = APIUtil.apiGetFunctionAddress(getLibrary(), "SetTimer");
  private final long killTimer = APIUtil.apiGetFunctionAddress(getLibrary(), "KillTimer");
  private final WindowProc procedure = WindowProc.create(this::receive);
  private final long handle;
  private final long glfwProcedure;
  private final BooleanSupplier frame;
  private final Runnable askToClose;

  /**
   * Starts listening.
   *
   * @param frame runs a frame, and returns false if the drag must end
   */
  Win32Messages(long window, BooleanSupplier frame, Runnable askToClose) {
    this.frame = frame;
    this.askToClose = askToClose;
    handle = glfwGetWin32Window(window);
    glfwProcedure = SetWindowLongPtr(null, handle, GWL_WNDPROC, procedure.address());
  }

  private long receive(long window, int message, long first, long second) {
    switch (message) {
      case WM_ENTERSIZEMOVE, WM_ENTERMENULOOP ->
          JNI.callPPPP(handle, TIMER, TIMER_MILLIS, MemoryUtil.NULL, setTimer);
      case WM_EXITSIZEMOVE, WM_EXITMENULOOP -> JNI.callPPI(handle, TIMER, killTimer);
      case WM_TIMER -> {
        if (first == TIMER && !frame.getAsBoolean()) {
          letGo();
        }
      }
      case WM_QUERYENDSESSION -> {
        askToClose.run();
        return 0; // Not yet. Windows goes on when the process has ended.
      }
      default -> {}
    }
    return nCallWindowProc(glfwProcedure, window, message, first, second);
  }

  /** Ends the system's loop. The window stays where it has been dragged to. */
  private void letGo() {
    DefWindowProc(handle, WM_CANCELMODE, 0, 0);
    PostMessage(null, handle, WM_LBUTTONUP, 0, 0); // Wine's loop ends for nothing else.
  }

  @Override
  public void close() {
    SetWindowLongPtr(null, handle, GWL_WNDPROC, glfwProcedure);
    procedure.free();
  }
}
