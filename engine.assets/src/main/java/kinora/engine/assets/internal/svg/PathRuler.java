package kinora.engine.assets.internal.svg;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.internal.tessellation.OutlineWalker;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Point;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** Finds places by their distance along a figure's outline. A jump between contours is none. */
final class PathRuler {
  /** The chords of one curve. Those of a quarter circle stray from it by under a degree. */
  private static final int CHORDS = 64;

  /** A straight piece, which starts at a distance along the outline. */
  private record Chord(Point from, Point to, double start, double length) {}

  private final List<Chord> chords = new ArrayList<>();
  private double length;

  PathRuler(Figure figure, SvgDocument document) {
    OutlineWalker.walk(figure, new ChordPen(document));
  }

  double length() {
    return length;
  }

  /** Returns the frame whose x axis runs along the outline at a distance, or null past an end. */
  @Nullable Matrix3x2d frame(double distance) {
    if (chords.isEmpty() || !(distance >= 0 && distance <= length)) {
      return null;
    }
    int low = 0;
    for (int high = chords.size() - 1; low < high; ) {
      int middle = (low + high + 1) >>> 1;
      if (chords.get(middle).start <= distance) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    Chord chord = chords.get(low);
    double cos = (chord.to.x() - chord.from.x()) / chord.length;
    double sin = (chord.to.y() - chord.from.y()) / chord.length;
    return new Matrix3x2d(cos, sin, -sin, cos, chord.from.x(), chord.from.y())
        .translate(distance - chord.start, 0);
  }

  private final class ChordPen implements Path.Visitor {
    private final SvgDocument document;
    private Point first = Point.ORIGIN;
    private Point last = Point.ORIGIN;

    ChordPen(SvgDocument document) {
      this.document = document;
    }

    @Override
    public void moveTo(double x, double y) {
      first = Point.at(x, y);
      last = first;
    }

    @Override
    public void lineTo(double x, double y) {
      document.spend(4 * SvgDocument.STEP);
      Point next = Point.at(x, y);
      double step = last.distance(next);
      if (step > 0) {
        chords.add(new Chord(last, next, length, step));
        length += step;
      }
      last = next;
    }

    @Override
    public void quadTo(double cx, double cy, double x, double y) {
      conicTo(cx, cy, x, y, 1);
    }

    @Override
    public void cubicTo(double c1x, double c1y, double c2x, double c2y, double x, double y) {
      Point from = last;
      for (int i = 1; i <= CHORDS; i++) {
        double t = (double) i / CHORDS;
        double s = 1 - t;
        lineTo(
            s * s * (s * from.x() + 3 * t * c1x) + t * t * (3 * s * c2x + t * x),
            s * s * (s * from.y() + 3 * t * c1y) + t * t * (3 * s * c2y + t * y));
      }
    }

    @Override
    public void conicTo(double cx, double cy, double x, double y, double weight) {
      Point from = last;
      for (int i = 1; i <= CHORDS; i++) {
        double t = (double) i / CHORDS;
        double s = 1 - t;
        double pull = 2 * weight * s * t;
        double sum = s * s + pull + t * t;
        lineTo(
            (s * s * from.x() + pull * cx + t * t * x) / sum,
            (s * s * from.y() + pull * cy + t * t * y) / sum);
      }
    }

    @Override
    public void close() {
      lineTo(first.x(), first.y());
    }
  }
}
