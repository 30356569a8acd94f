package kinora.backend.glfw.internal.window;

import static org.lwjgl.glfw.GLFW.*;
import static org.lwjgl.glfw.GLFW.glfwGetClipboardString;
import static org.lwjgl.glfw.GLFW.glfwIconifyWindow;
import static org.lwjgl.glfw.GLFW.glfwPollEvents;
import static org.lwjgl.glfw.GLFW.glfwSetClipboardString;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import kinora.backend.gpu.internal.atlas.AtlasSize;
import kinora.backend.gpu.internal.render.GpuRenderer;
import kinora.engine.api.backend.Device;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.NativeWindow;
import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.internal.hosting.Closer;
import kinora.engine.api.scene.Image;
import kinora.engine.api.window.Monitor;
import kinora.engine.api.window.WindowMode;
import org.lwjgl.system.Platform;

/** A GLFW window that a GPU's driver draws in. */
public final class GlfwWindow implements NativeWindow {
  private final Closer owner = new Closer();
  private final WindowGraphics graphics;
  private final GpuRenderer renderer;
  private SystemWindow window;
  private boolean vsync = true;
  private boolean repaintDue;
  private boolean polling;
  private BooleanSupplier frameWhileHeld = () -> true;

  private GlfwWindow(WindowGraphics graphics) {
    this.graphics = graphics;
    try {
      owner.add(Glfw.openForWindow());
      window = create();
      owner.add(() -> window.close());
      var surface = new Surface();
      renderer =
          owner.add(
              new GpuRenderer(graphics.api(), () -> graphics.open(surface), AtlasSize.USUAL, true));
    } catch (RuntimeException | LinkageError e) {
      throw owner.closeAfter(e);
    }
    if (Platform.get() == Platform.MACOSX) {
      keepAwtHeadless();
    }
  }

  /** Opens a hidden window, for the calling thread to use. */
  public static NativeWindow open(WindowGraphics graphics) {
    return Platform.get() == Platform.MACOSX
        ? MacWindows.open(() -> new GlfwWindow(graphics))
        : new GlfwWindow(graphics);
  }

  @Override
  public void show() {
    window.placement.show(); // GLFW asks for the keyboard as it shows a window.
    window.events.measure();
  }

  @Override
  public void poll(WindowEvents listener) {
    if (repaintDue) { // No frame came since the window was uncovered.
      renderer.presentAgain();
    }
    if (!polling) { // Or else this is a frame that runs inside the call below.
      polling = true;
      glfwPollEvents();
      polling = false;
    }
    repaintDue = window.events.takeExposure();
    if (window.wayland != null) {
      window.wayland.followVisibility(repaintDue);
    }
    window.events.drain(listener);
  }

  @Override
  public void poll(WindowEvents listener, BooleanSupplier frame) {
    frameWhileHeld = frame;
    try {
      poll(listener);
    } finally {
      frameWhileHeld = () -> true;
    }
  }

  @Override
  public Optional<Device> device() {
    return Optional.of(renderer.device());
  }

  @Override
  public void render(DrawList list) {
    repaintDue = false;
    if (polling) { // The window cannot be replaced from inside its own callback.
      renderer.renderUnlessLost(list);
    } else {
      renderer.render(list);
    }
  }

  @Override
  public Image screenshot() {
    return renderer.screenshot();
  }

  @Override
  public boolean setVsync(boolean vsync) {
    this.vsync = vsync;
    return true;
  }

  @Override
  public double refreshRate() {
    return window.placement.refreshRate();
  }

  @Override
  public int monitorIndex() {
    return window.placement.monitorIndex();
  }

  @Override
  public boolean setTitle(String title) {
    return window.setTitle(title);
  }

  @Override
  public boolean setIcon(Image icon) {
    return window.setIcon(icon);
  }

  @Override
  public boolean setSize(int width, int height) {
    WindowSystem system = WindowSystem.current();
    double scale = window.events.displayScale();
    return window.placement.setSize(
        system.windowCoordinates(width, scale), system.windowCoordinates(height, scale));
  }

  @Override
  public boolean setMode(WindowMode mode) {
    return window.placement.setMode(mode);
  }

  @Override
  public List<Monitor> monitors() {
    return Monitors.list();
  }

  @Override
  public boolean setMonitor(Monitor monitor) {
    return window.placement.setMonitor(monitor);
  }

  @Override
  public boolean minimize() {
    return Glfw.attempt(() -> glfwIconifyWindow(window.handle));
  }

  @Override
  public boolean setCursorVisible(boolean visible) {
    return window.cursor.setVisible(visible);
  }

  @Override
  public boolean setCursorConfined(boolean confined) {
    return window.cursor.setConfined(confined);
  }

  @Override
  public boolean setCursorImage(Image picture, int hotX, int hotY) {
    return window.cursor.setImage(picture, hotX, hotY);
  }

  @Override
  public boolean resetCursorImage() {
    return window.cursor.setImage(null, 0, 0);
  }

  @Override
  public Optional<String> clipboard() {
    return Optional.ofNullable(glfwGetClipboardString(window.handle));
  }

  @Override
  public boolean setClipboard(String text) {
    BooleanSupplier copy =
        () -> Glfw.withText(text, bytes -> glfwSetClipboardString(window.handle, bytes));
    return window.wayland == null ? copy.getAsBoolean() : window.wayland.copy(copy);
  }

  @Override
  public void close() {
    owner.close();
  }

  /**
   * Fonts and images load through AWT, which must leave the application's events to GLFW. If this
   * window is given up for the software backend's, AWT has not yet read the property.
   */
  private void keepAwtHeadless() {
    String property = "java.awt.headless";
    if (System.getProperty(property) == null) {
      System.setProperty(property, "true");
      owner.add(() -> System.clearProperty(property));
    }
  }

  private SystemWindow create() {
    return new SystemWindow(graphics.hints(), () -> frameWhileHeld.getAsBoolean());
  }

  private final class Surface implements GlfwSurface {
    @Override
    public long handle() {
      return window.handle;
    }

    @Override
    public int width() {
      return window.events.width();
    }

    @Override
    public int height() {
      return window.events.height();
    }

    @Override
    public boolean vsync() {
      return vsync;
    }

    @Override
    public boolean pacesItself() {
      return window.wayland != null;
    }

    @Override
    public void beforePresent() {
      if (window.wayland != null) {
        window.wayland.frames.beforePresent(vsync);
      }
    }

    @Override
    public void replace() {
      SystemWindow old = window;
      window = create();
      window.succeed(old);
    }
  }
}
