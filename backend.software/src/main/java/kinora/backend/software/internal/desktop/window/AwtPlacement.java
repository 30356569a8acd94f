package kinora.backend.software.internal.desktop.window;

import java.awt.Canvas;
import java.awt.Dimension;
import java.awt.Frame;
import java.awt.GraphicsConfiguration;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.window.Monitor;
import kinora.engine.api.window.WindowMode;
import org.jspecify.annotations.Nullable;

/** A frame's size, mode and monitor. It is used on AWT's thread. */
final class AwtPlacement {
  private final Frame frame;
  private final Canvas canvas;
  private Dimension windowedSize = new Dimension(800, 600);
  private WindowMode mode = WindowMode.WINDOWED;
  private GraphicsDevice screen = screens().get(0);
  private @Nullable GraphicsDevice taken;

  AwtPlacement(Frame frame, Canvas canvas) {
    this.frame = frame;
    this.canvas = canvas;
  }

  static List<Monitor> monitors() {
    List<Monitor> monitors = new ArrayList<>();
    for (GraphicsDevice screen : screens()) {
      GraphicsConfiguration configuration = screen.getDefaultConfiguration();
      Rectangle bounds = configuration.getBounds();
      double scale = configuration.getDefaultTransform().getScaleX();
      int width = (int) Math.round(bounds.width * scale);
      int height = (int) Math.round(bounds.height * scale);
      int rate = screen.getDisplayMode().getRefreshRate();
      monitors.add(Monitor.of(monitors.size(), screen.getIDstring(), width, height, rate));
    }
    return List.copyOf(monitors);
  }

  int monitorIndex() {
    return Math.max(0, screens().indexOf(currentScreen()));
  }

  void setSize(int width, int height) {
    windowedSize = new Dimension(width, height);
    if (frame.isVisible() && mode == WindowMode.WINDOWED) {
      frame.setExtendedState(frame.getExtendedState() & ~Frame.MAXIMIZED_BOTH);
      canvas.setPreferredSize(windowedSize);
      frame.pack();
    }
  }

  void setMode(WindowMode wanted) {
    if (wanted != mode) {
      move(wanted, currentScreen());
    }
  }

  boolean setMonitor(int index) {
    List<GraphicsDevice> screens = screens();
    if (index >= screens.size()) {
      return false;
    }
    move(mode, screens.get(index));
    return true;
  }

  void show() {
    Rectangle area = screen.getDefaultConfiguration().getBounds();
    boolean windowed = mode == WindowMode.WINDOWED;
    frame.setUndecorated(!windowed);
    frame.setLocation(area.x, area.y);
    canvas.setPreferredSize(windowed ? windowedSize : area.getSize());
    frame.pack();
    frame.setLocation(
        area.x + Math.max(0, area.width - frame.getWidth()) / 2,
        area.y + Math.max(0, area.height - frame.getHeight()) / 2);
    frame.setVisible(true);
    if (mode == WindowMode.FULLSCREEN) {
      taken = screen;
      screen.setFullScreenWindow(frame);
    }
    frame.toFront();
    canvas.requestFocus();
  }

  void hide() {
    if (taken != null) {
      taken.setFullScreenWindow(null);
      taken = null;
    }
    frame.dispose();
  }

  /** AWT changes a frame's decoration only while it has no native window, so that is made anew. */
  private void move(WindowMode newMode, GraphicsDevice newScreen) {
    boolean visible = frame.isVisible();
    if (visible) {
      if (mode == WindowMode.WINDOWED && canvas.getWidth() > 0 && canvas.getHeight() > 0) {
        windowedSize = canvas.getSize();
      }
      hide();
      frame.setExtendedState(Frame.NORMAL);
    }
    mode = newMode;
    screen = newScreen;
    if (visible) {
      show();
    }
  }

  private GraphicsDevice currentScreen() {
    return frame.isVisible() ? frame.getGraphicsConfiguration().getDevice() : screen;
  }

  /** Returns the screens, the primary one first. */
  private static List<GraphicsDevice> screens() {
    GraphicsEnvironment environment = GraphicsEnvironment.getLocalGraphicsEnvironment();
    List<GraphicsDevice> screens = new ArrayList<>(List.of(environment.getScreenDevices()));
    screens.remove(environment.getDefaultScreenDevice());
    screens.add(0, environment.getDefaultScreenDevice());
    return screens;
  }
}
