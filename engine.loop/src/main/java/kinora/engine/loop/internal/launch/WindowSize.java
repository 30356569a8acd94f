package kinora.engine.loop.internal.launch;

import kinora.engine.api.Bounds;
import kinora.engine.api.window.Monitor;
import org.jspecify.annotations.Nullable;

/** The size at which a window opens when the game sets none. */
record WindowSize(int width, int height) {
  private static final double TINY = 400;

  /**
   * Returns the size of the bounds, unless they are tiny, when it is the largest whole multiple
   * within 1280 x 720, or too large for the monitor, when it is shrunk to nine tenths of it.
   */
  static WindowSize of(Bounds bounds, @Nullable Monitor monitor, double displayScale) {
    double screenWidth = monitor == null ? 1920 : monitor.width() / displayScale;
    double screenHeight = monitor == null ? 1080 : monitor.height() / displayScale;
    double width = bounds.width();
    double height = bounds.height();
    double most = Math.min(0.9 * screenWidth / width, 0.9 * screenHeight / height);
    double scale = Math.min(1, most);
    if (Math.max(width, height) < TINY) {
      double comfortable = Math.min(most, Math.min(1280 / width, 720 / height));
      scale = Math.max(scale, Math.floor(comfortable));
    }
    return new WindowSize(side(width * scale, screenWidth), side(height * scale, screenHeight));
  }

  private static int side(double wanted, double screen) {
    return (int) Math.max(1, Math.round(Math.min(wanted, screen)));
  }
}
