package kinora.engine.assets.internal.svg;

import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** The way that one {@code textPath} takes. Each is equal only to itself. */
final class TextTrack {
  private final PathRuler ruler;

  /** How far along the path the text's position is. */
  private final double start;

  /** Whether the text runs from the path's end, and so on its other side. */
  private final boolean reversed;

  TextTrack(PathRuler ruler, double start, boolean reversed) {
    this.ruler = ruler;
    this.start = start;
    this.reversed = reversed;
  }

  /** Returns the frame at a distance from the text's position, or null if that is off the path. */
  @Nullable Matrix3x2d frame(double distance) {
    return along(start + distance);
  }

  /** Returns the frame where the way ends, or null if it has no length. */
  @Nullable Matrix3x2d end() {
    return along(ruler.length());
  }

  private @Nullable Matrix3x2d along(double distance) {
    Matrix3x2d frame = ruler.frame(reversed ? ruler.length() - distance : distance);
    return frame != null && reversed ? frame.scale(-1) : frame;
  }
}
