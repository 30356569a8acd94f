package kinora.engine.api.window;

import java.util.Objects;
import kinora.engine.api.internal.hosting.ListedMonitor;

/** A display, as it was when the monitors were listed. Immutable, and compared by value. */
public sealed interface Monitor permits ListedMonitor {
  /** Returns the description of a display, for a backend to list. */
  static Monitor of(int index, String name, int width, int height, double refreshRate) {
    return new ListedMonitor(
        index, Objects.requireNonNull(name, "name"), width, height, refreshRate);
  }

  /** Returns its place in {@link WindowControls#monitors}. The primary monitor is 0. */
  int index();

  /** Returns the system's name for it. */
  String name();

  /** Returns its width in pixels. */
  int width();

  /** Returns its height in pixels. */
  int height();

  /** Returns its frames a second, or 0 if unknown. */
  double refreshRate();
}
