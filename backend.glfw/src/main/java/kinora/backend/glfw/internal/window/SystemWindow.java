package kinora.backend.glfw.internal.window;

import static org.lwjgl.glfw.GLFW.GLFW_AUTO_ICONIFY;
import static org.lwjgl.glfw.GLFW.GLFW_FALSE;
import static org.lwjgl.glfw.GLFW.GLFW_SCALE_TO_MONITOR;
import static org.lwjgl.glfw.GLFW.GLFW_TRUE;
import static org.lwjgl.glfw.GLFW.glfwSetWindowTitle;
import static org.lwjgl.glfw.GLFW.glfwWindowHint;
import static org.lwjgl.glfw.GLFW.nglfwSetWindowIcon;

import java.util.List;
import java.util.function.BooleanSupplier;
import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.internal.hosting.Closer;
import kinora.engine.api.scene.Image;
import org.jspecify.annotations.Nullable;
import org.lwjgl.glfw.Callbacks;

/** One window of the system's, with all that listens to it. It starts hidden. */
final class SystemWindow implements AutoCloseable {
  final long handle;
  final GlfwEvents events;
  final GlfwPlacement placement;
  final GlfwCursor cursor;
  final @Nullable WaylandSurface wayland;

  private final Closer owner = new Closer();
  private String title = "";
  private @Nullable Image icon;

  /** Takes the alternative hints, and what runs a frame while the system keeps the thread. */
  SystemWindow(List<Runnable> hints, BooleanSupplier frameWhileHeld) {
    WindowSystem system = WindowSystem.current();
    try {
      handle = Glfw.createWindow(() -> hint(system), hints);
      owner.add(this::destroy);
      cursor = owner.add(new GlfwCursor(handle));
      events = new GlfwEvents(handle);
      wayland = system == WindowSystem.WAYLAND ? new WaylandSurface(handle, events, owner) : null;
      placement = new GlfwPlacement(handle, wayland);
      if (system == WindowSystem.WINDOWS) {
        Runnable askToClose = () -> events.add(WindowEvents::closeRequested);
        owner.add(new Win32Messages(handle, frameWhileHeld, askToClose));
      }
      events.measure();
    } catch (RuntimeException | LinkageError e) {
      throw owner.closeAfter(e);
    }
  }

  boolean setTitle(String text) {
    title = text;
    return Glfw.withText(text, bytes -> glfwSetWindowTitle(handle, bytes));
  }

  boolean setIcon(Image picture) {
    icon = picture;
    return Glfw.withImage(picture, image -> nglfwSetWindowIcon(handle, 1, image.address()));
  }

  /** Closes another window, and appears as that one was. */
  void succeed(SystemWindow old) {
    setTitle(old.title);
    if (old.icon != null) {
      setIcon(old.icon);
    }
    Runnable appear = placement.succeed(old.placement);
    events.succeed(old.events);
    old.close();
    appear.run();
    cursor.succeed(old.cursor);
    events.measure();
  }

  @Override
  public void close() {
    owner.close();
  }

  private static void hint(WindowSystem system) {
    glfwWindowHint(GLFW_SCALE_TO_MONITOR, GLFW_TRUE);
    glfwWindowHint(GLFW_AUTO_ICONIFY, system.keepsFullScreenOnTop() ? GLFW_TRUE : GLFW_FALSE);
  }

  private void destroy() {
    Callbacks.glfwFreeCallbacks(handle);
    Glfw.destroyWindow(handle);
  }
}
