package kinora.backend.opengl.internal.desktop;

import static org.lwjgl.glfw.GLFW.glfwSwapBuffers;
import static org.lwjgl.glfw.GLFW.glfwSwapInterval;

import kinora.backend.glfw.internal.window.GlfwSurface;
import kinora.engine.api.internal.geometry.PixelBox;

/** The context of a game's window, which goes only when that does. */
final class WindowContext extends GlfwContext {
  private final GlfwSurface surface;
  private int swapInterval = -1;
  private boolean used;

  WindowContext(GlfwSurface surface) {
    super(surface.handle());
    this.surface = surface;
  }

  /** Returns whether it has drawn a frame. */
  boolean wasUsed() {
    return used;
  }

  @Override
  public void leave() {}

  @Override
  public boolean beginPresent(PixelBox screen) {
    used = true;
    surface.beforePresent();
    return !screen.set(0, 0, surface.width(), surface.height()).isEmpty();
  }

  @Override
  public void endPresent() {
    int wanted = surface.vsync() && !surface.pacesItself() ? 1 : 0;
    if (wanted != swapInterval) {
      glfwSwapInterval(wanted);
      swapInterval = wanted;
    }
    glfwSwapBuffers(window);
  }

  @Override
  void destroy() {}
}
