package kinora.engine.api.internal.light;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.internal.tessellation.OutlineWalker;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Path;

/** Turns a figure into chains of points. A circle gets 32, which is within 0.5% of its radius. */
final class ChordTracer implements Path.Visitor {
  private static final int CONIC_CHORDS = 8;
  private static final int CUBIC_CHORDS = 16;

  private final List<NumberList> chains = new ArrayList<>();
  private NumberList chain = new NumberList();
  private double x;
  private double y;

  private ChordTracer() {}

  static List<NumberList> trace(Figure figure) {
    var tracer = new ChordTracer();
    OutlineWalker.walk(figure, tracer);
    return tracer.chains;
  }

  @Override
  public void moveTo(double toX, double toY) {
    chain = new NumberList();
    chains.add(chain);
    lineTo(toX, toY);
  }

  @Override
  public void lineTo(double toX, double toY) {
    x = toX;
    y = toY;
    chain.add(x, y);
  }

  @Override
  public void quadTo(double cx, double cy, double toX, double toY) {
    conicTo(cx, cy, toX, toY, 1);
  }

  @Override
  public void conicTo(double cx, double cy, double toX, double toY, double weight) {
    for (int i = 1; i < CONIC_CHORDS; i++) {
      double t = (double) i / CONIC_CHORDS;
      double from = (1 - t) * (1 - t);
      double control = 2 * t * (1 - t) * weight;
      double sum = from + control + t * t;
      chain.add(
          (from * x + control * cx + t * t * toX) / sum,
          (from * y + control * cy + t * t * toY) / sum);
    }
    lineTo(toX, toY);
  }

  @Override
  public void cubicTo(double c1x, double c1y, double c2x, double c2y, double toX, double toY) {
    for (int i = 1; i < CUBIC_CHORDS; i++) {
      double t = (double) i / CUBIC_CHORDS;
      chain.add(cubic(x, c1x, c2x, toX, t), cubic(y, c1y, c2y, toY, t));
    }
    lineTo(toX, toY);
  }

  @Override
  public void close() {}

  private static double cubic(double a, double b, double c, double d, double t) {
    double rest = 1 - t;
    return rest * rest * (rest * a + 3 * t * b) + t * t * (3 * rest * c + t * d);
  }
}
