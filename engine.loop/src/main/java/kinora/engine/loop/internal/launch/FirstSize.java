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

  private final Session<?> session;
  private final Bounds bounds;
  private double displayScale;
  private int monitor;
  private @Nullable WindowSize size;

  FirstSize(Session<?> session) {
    this.session = session;
    bounds = session.slot.world().bounds();
  }

  /** Fits the window to its monitor, unless the game has chosen a size meanwhile. */
  void follow() {
    NativeWindow window = session.presentation.window();
    double scale = session.queue.surface().displayScale();
    int index = window.monitorIndex();
    if (session.host.window().isSized() || (scale == displayScale && index == monitor)) {
      return;
    }
    displayScale = scale;
    monitor = index;
    List<Monitor> monitors = window.monitors();
    WindowSize fitting =
        WindowSize.of(bounds, index < monitors.size() ? monitors.get(index) : null, scale);
    if (!fitting.equals(size)) {
      size = fitting;
      window.setSize(fitting.width(), fitting.height());
    }
  }
}
