package kinora.engine.assets.internal.colorfont;

import java.util.Comparator;
import java.util.List;
import kinora.engine.api.internal.image.Premultiplied;
import kinora.engine.api.scene.Gradient.Spread;

/** The colours of a COLR gradient, or just one. They mix before their alpha applies, as in SVG. */
final class ColorLine {
  /** Stands for the text's colour, where a stop has a colour's red, green and blue. */
  static final int TEXT = -1;

  /** A colour on the line, with an alpha from 0 to 1. */
  record Stop(double at, int rgb, double alpha) {}

  private final Stop[] stops;
  private final Spread spread;

  ColorLine(List<Stop> stops, Spread spread) {
    this.stops = stops.stream().sorted(Comparator.comparingDouble(Stop::at)).toArray(Stop[]::new);
    this.spread = stops.size() > 1 ? spread : Spread.PAD;
  }

  /** Returns the premultiplied colour at a place, which is clear for NaN. */
  int at(double place, int textColor) {
    double t = stops.length == 0 ? Double.NaN : folded(place);
    if (Double.isNaN(t)) {
      return 0;
    }
    int next = 0;
    for (int high = stops.length; next < high; ) {
      int middle = (next + high) >>> 1;
      if (stops[middle].at <= t) {
        next = middle + 1;
      } else {
        high = middle;
      }
    }
    Stop from = stops[Math.max(0, next - 1)];
    Stop to = stops[Math.min(next, stops.length - 1)];
    double part = to.at > from.at ? (t - from.at) / (to.at - from.at) : 0;
    int first = from.rgb == TEXT ? textColor : from.rgb;
    int second = to.rgb == TEXT ? textColor : to.rgb;
    int color = (int) (255 * (from.alpha + part * (to.alpha - from.alpha)) + 0.5) << 24;
    for (int shift = 0; shift < 24; shift += 8) {
      int level = first >> shift & 0xFF;
      color |= (int) (level + part * ((second >> shift & 0xFF) - level) + 0.5) << shift;
    }
    return Premultiplied.of(color);
  }

  /** Brings a place between the first stop and the last, if the line repeats. */
  private double folded(double place) {
    if (spread == Spread.PAD) {
      return place;
    }
    double length = stops[stops.length - 1].at - stops[0].at;
    double t = (place - stops[0].at) / length;
    double part = spread == Spread.REPEAT ? t - Math.floor(t) : Math.abs(t - 2 * Math.rint(t / 2));
    return stops[0].at + length * part;
  }
}
