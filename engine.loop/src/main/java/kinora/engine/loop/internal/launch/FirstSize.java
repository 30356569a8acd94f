package kinora.engine.loop.internal.launch;

import java.util.List;
import kinora.engine.api.Bounds;
import kinora.engine.api.backend.NativeWindow;
import kinora.engine.api.window.Monitor;
import kinora.engine.loop.internal.frame.Session;
import org.jspecify.annotations.Nullable;

/**
 * Sizes the window of a game that sets no size. Wayland tells a window its monitor and its true
 * scale only once it is on screen, so those are watched for the first few frames.
 */
final class FirstSize {
  static final int SETTLING_FRAMES = 30;
  private static final double TINY = 400;

  private record Size(int width, int height) {}

  private final Session<?> session;
  private final Bounds bounds;
  private double displayScale;
  private int monitor;
  private @Nullable Size size;

  FirstSize(Session<?> session) {
    this.session = session;
    bounds = session.slot.world().bounds();
  }

  /** Fits the window to its monitor, unless the game has chosen a size meanwhile. */
  void follow() {
    NativeWindow window = session.presentation.window();
    double scale = session.queue.surface.displayScale();
    int index = window.monitorIndex();
    if (session.host.window().isSized() || (scale == displayScale && index == monitor)) {
      return;
    }
    displayScale = scale;
    monitor = index;
    List<Monitor> monitors = window.monitors();
    Size fitting = fitting(index < monitors.size() ? monitors.get(index) : null);
    if (!fitting.equals(size)) {
      size = fitting;
      window.setSize(fitting.width(), fitting.height());
    }
  }

  /**
   * Returns the size of the bounds, unless they are tiny, when it is the largest whole multiple
   * within 1280 x 720, or too large for the monitor, when it is shrunk to nine tenths of it.
   */
  private Size fitting(@Nullable Monitor screen) {
    double screenWidth = screen == null ? 1920 : screen.width() / displayScale;
    double screenHeight = screen == null ? 1080 : screen.height() / displayScale;
    double width = bounds.width();
    double height = bounds.height();
    double most = Math.min(0.9 * screenWidth / width, 0.9 * screenHeight / height);
    double scale = Math.min(1, most);
    if (Math.max(width, height) < TINY) {
      double comfortable = Math.min(most, Math.min(1280 / width, 720 / height));
      scale = Math.max(scale, Math.floor(comfortable));
    }
    return new Size(side(width * scale, screenWidth), side(height * scale, screenHeight));
  }

  private static int side(double wanted, double screen) {
    return (int) Math.max(1, Math.round(Math.min(wanted, screen)));
  }
}
