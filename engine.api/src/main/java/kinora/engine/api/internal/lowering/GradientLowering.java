package kinora.engine.api.internal.lowering;

import java.util.LinkedHashMap;
import java.util.Map;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.drawlist.HardEdgeStrips;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.image.PixelBitmap;
import kinora.engine.api.internal.paint.GradientPaint;
import kinora.engine.api.internal.paint.GradientStops;
import kinora.engine.api.scene.Gradient.Spread;
import org.joml.Matrix3x2dc;
import org.jspecify.annotations.Nullable;

/**
 * Records gradients as inks. However far off or magnified one is, it is restated in doubles so that
 * a backend's floats and a ramp's few pixels are enough for what shows.
 */
final class GradientLowering {
  /** From this many half views away, rings are straighter than floats could place them. */
  private static final double FAR = 2048;

  /** The pixels of a ramp that holds only part of a gradient, and those it has to spare. */
  private static final int PART_WIDTH = 2048;

  private static final int PART_SLACK = 128;
  private static final int MAX_RAMPS = 1024;

  private final ListRecorder canvas;

  /** The ramps that were used last, by their stops or their {@link Part}. */
  private final Map<Object, PixelBitmap> ramps =
      new LinkedHashMap<>(16, 0.75f, true) {
        @Override
        protected boolean removeEldestEntry(Map.Entry<Object, PixelBitmap> eldest) {
          return size() > MAX_RAMPS;
        }
      };

  private final Affine placed = new Affine();

  /** From pixels to the u and v of {@link kinora.engine.api.backend.Ink}. */
  private final Affine ink = new Affine();

  private boolean radial;
  private double focus;

  // The middle of the view, and half of its size.
  private double x;
  private double y;
  private double halfWidth;
  private double halfHeight;

  /**
   * A stretch of a gradient, as a ramp that repeats.
   *
   * @param first the number of steps from the gradient's start to the stretch's
   */
  private record Part(GradientStops stops, Spread spread, double step, long first) {
    PixelBitmap ramp() {
      int[] colors = PixelBitmap.allocate(PART_WIDTH, 1);
      for (int i = 0; i < PART_WIDTH; i++) {
        double t = (first + Math.floorMod(i - first, PART_WIDTH - 1)) * step;
        colors[i] = stops.color(GradientPaint.spread(spread, t));
      }
      return new PixelBitmap(PART_WIDTH, 1, colors);
    }
  }

  GradientLowering(ListRecorder canvas) {
    this.canvas = canvas;
  }

  /** Records the ink of the path that was just ended. */
  void record(GradientPaint gradient, Affine m) {
    Matrix3x2dc p = gradient.placement();
    placed.product(m, p.m00(), p.m01(), p.m10(), p.m11(), p.m20(), p.m21());
    if (!ink.invert(placed) || !ink.fitsFloats()) {
      canvas.list.solidInk(gradient.stops().last());
      return;
    }
    PixelBox view = canvas.view;
    halfWidth = view.width() / 2.0;
    halfHeight = view.height() / 2.0;
    x = view.left + halfWidth;
    y = view.top + halfHeight;
    radial = gradient.radial();
    focus = gradient.focus();
    if (radial) {
      straightenIfFar();
    }
    GradientStops stops = gradient.stops();
    Part part = stops.sharp ? magnifiedPart(gradient) : null;
    if (part == null) {
      emit(gradient.spread(), ramps.computeIfAbsent(stops, s -> ((GradientStops) s).ramp()));
    } else {
      magnify(1 / (part.step * (PART_WIDTH - 1)));
      emit(Spread.REPEAT, ramps.computeIfAbsent(part, key -> ((Part) key).ramp()));
    }
  }

  private void emit(Spread spread, PixelBitmap ramp) {
    if (!radial) {
      double periods = spread == Spread.PAD ? 0 : 2 * Math.rint(ink.x(x, y) / 2);
      ink.set(ink.a, 0, ink.c, 0, ink.tx - periods, 0);
    }
    if (spread == Spread.REPEAT) {
      ink.product(ink, 1, 0, 0, 1, HardEdgeStrips.TIE_X, HardEdgeStrips.TIE_Y);
    }
    canvas.list.gradientInk(radial, spread, ramp, focus, ink);
  }

  /** Replaces distant rings by their tangents. */
  private void straightenIfFar() {
    double p = ink.x(x, y) - focus;
    double v = ink.y(x, y);
    double reachU = ink.boxWidth(halfWidth, halfHeight);
    double reachV = ink.boxHeight(halfWidth, halfHeight);
    if (p * p + v * v > FAR * FAR * (reachU * reachU + reachV * reachV)) {
      double k = 1 - focus * focus;
      double root = Math.sqrt(p * p + k * v * v);
      double perU = (focus + p / root) / k;
      double perX = perU * ink.a + v / root * ink.b;
      double perY = perU * ink.c + v / root * ink.d;
      ink.set(perX, 0, perY, 0, along(x, y) - perX * x - perY * y, 0);
      radial = false;
    }
  }

  /** Returns the stretch in view, or null if the whole gradient's ramp is as fine or will do. */
  private @Nullable Part magnifiedPart(GradientPaint gradient) {
    // The distance along a gradient is convex, so no pixel is further below the middle's than this.
    double most =
        Math.max(
            Math.max(along(x - halfWidth, y - halfHeight), along(x + halfWidth, y - halfHeight)),
            Math.max(along(x - halfWidth, y + halfHeight), along(x + halfWidth, y + halfHeight)));
    double least = 2 * along(x, y) - most;
    double finest = (most - least) / (PART_WIDTH - PART_SLACK - 4);
    // Steps that are powers of two stay put while the view moves, and their ramps are reused.
    double step = Math.scalb(2.0, Math.getExponent(finest));
    boolean coarse = (most - least) * GradientStops.RAMP_WIDTH < 2 * (halfWidth + halfHeight);
    boolean plain = gradient.spread() == Spread.PAD && (most < 0 || least > 1);
    boolean finer = step * GradientStops.RAMP_WIDTH < 1;
    if (!coarse || plain || !finer || !(Math.abs(least / step) < 1e15)) {
      return null;
    }
    long first = (long) Math.floor((least / step - 1) / PART_SLACK) * PART_SLACK;
    return new Part(gradient.stops(), gradient.spread(), step, first);
  }

  /** Multiplies the distance along the gradient. */
  private void magnify(double by) {
    double fixed = radial ? focus : 0;
    ink.product(placed.set(by, 0, 0, by, fixed - by * fixed, 0), ink);
  }

  /** Returns how far along the gradient a place is, before any spread. */
  private double along(double atX, double atY) {
    if (!radial) {
      return ink.x(atX, atY);
    }
    double p = ink.x(atX, atY) - focus;
    double v = ink.y(atX, atY);
    double k = 1 - focus * focus;
    return (focus * p + Math.sqrt(p * p + k * v * v)) / k;
  }
}
