package kinora.backend.glfw.internal.window;

import java.util.List;
import kinora.backend.gpu.internal.driver.GpuDriver;

/** What draws in one {@link GlfwWindow}. */
public interface WindowGraphics {
  /** Returns the name of its API, for messages. */
  String api();

  /** Returns ways to set GLFW's hints for the window, to be tried in order. */
  List<Runnable> hints();

  /** Opens a driver that presents to the window. It is called again when that one has failed. */
  GpuDriver open(GlfwSurface surface);
}
