package kinora.engine.assets.internal.svg;

import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/**
 * The path of one {@code textPath}.
 *
 * @param start how far along it the text's position is
 * @param reversed whether the text runs from its end, and so on its other side
 */
record TextTrack(PathRuler ruler, double start, boolean reversed) {
  /** Returns the frame at a distance along the text's way, or null if that is off the path. */
  @Nullable Matrix3x2d frame(double distance) {
    Matrix3x2d frame = ruler.frame(reversed ? ruler.length() - distance : distance);
    return frame != null && reversed ? frame.scale(-1) : frame;
  }
}
