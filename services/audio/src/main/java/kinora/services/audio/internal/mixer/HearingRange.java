package kinora.services.audio.internal.mixer;

import java.util.List;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.shape.Point;

/** How far a voice carries: in full up to one distance, and not at all from another. */
record HearingRange(double near, double far) {
  /** What a voice's location does to it: a factor on its gain, and an addition to its pan. */
  record Heard(double gain, double pan) {
    static final Heard EVERYWHERE = new Heard(1, 0);
  }

  HearingRange {
    Require.positive("near", near);
    if (Require.finite("far", far) <= near) {
      throw new IllegalArgumentException(
          "far must be greater than near, which is " + near + ", but is " + far);
    }
  }

  /** Returns the range at which all that is on a screen of some width can be heard. */
  static HearingRange across(double width) {
    return new HearingRange(width / 4, width * 1.5);
  }

  /** Each listener's say in the pan grows with what it hears, so passing between two is smooth. */
  Heard hear(Point location, List<Point> listeners) {
    double loudest = 0;
    double gains = 0;
    double pans = 0;
    for (Point listener : listeners) {
      double across = location.x() - listener.x();
      double distance = Math.hypot(across, location.y() - listener.y());
      if (distance < far) {
        double closeness = Math.min(1, (far - distance) / (far - near));
        double gain = closeness * closeness;
        loudest = Math.max(loudest, gain);
        gains += gain;
        pans += gain * across / Math.hypot(distance, near);
      }
    }
    return new Heard(loudest, gains == 0 ? 0 : pans / gains);
  }
}
