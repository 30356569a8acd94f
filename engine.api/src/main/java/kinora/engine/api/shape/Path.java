package kinora.engine.api.shape;

import java.util.Arrays;
import java.util.Objects;
import kinora.engine.api.internal.geometry.EllipticArc;
import kinora.engine.api.internal.geometry.Numbers;
import kinora.engine.api.internal.geometry.PathBox;
import kinora.engine.api.internal.geometry.RigidMotion;
import org.jspecify.annotations.Nullable;

/**
 * Any number of contours made of lines, Bezier curves and arcs. Filling and the geometric tests
 * treat an open contour as if a line closed it; stroking leaves it open.
 */
public final class Path implements Composite {
  private static final byte MOVE = 0;
  private static final byte LINE = 1;
  private static final byte QUAD = 2;
  private static final byte CUBIC = 3;
  private static final byte CONIC = 4;
  private static final byte CLOSE = 5;

  private final byte[] verbs;
  private final double[] xy;
  private final double[] weights;
  private final FillRule fillRule;
  private final Rect box;

  private Path(byte[] verbs, double[] xy, double[] weights, FillRule fillRule) {
    this.verbs = verbs;
    this.xy = xy;
    this.weights = weights;
    this.fillRule = fillRule;
    PathBox extremes = new PathBox();
    walk(extremes);
    this.box = extremes.toRect();
  }

  /** Returns an empty builder with the {@link FillRule#NON_ZERO} rule. */
  public static Builder builder() {
    return new Builder();
  }

  /** Returns the rule that decides what is inside. */
  public FillRule fillRule() {
    return fillRule;
  }

  /** Returns the same contours with another fill rule. */
  public Path withFillRule(FillRule rule) {
    return new Path(verbs, xy, weights, Objects.requireNonNull(rule, "rule"));
  }

  /**
   * Hands each piece to a visitor in order, without allocating. Every contour starts with {@code
   * moveTo} and has at least one more call.
   */
  public void walk(Visitor visitor) {
    int i = 0;
    int conics = 0;
    for (byte verb : verbs) {
      switch (verb) {
        case MOVE -> visitor.moveTo(xy[i++], xy[i++]);
        case LINE -> visitor.lineTo(xy[i++], xy[i++]);
        case QUAD -> visitor.quadTo(xy[i++], xy[i++], xy[i++], xy[i++]);
        case CUBIC -> visitor.cubicTo(xy[i++], xy[i++], xy[i++], xy[i++], xy[i++], xy[i++]);
        case CONIC -> visitor.conicTo(xy[i++], xy[i++], xy[i++], xy[i++], weights[conics++]);
        default -> visitor.close();
      }
    }
  }

  @Override
  public boolean isEmpty() {
    return verbs.length == 0;
  }

  @Override
  public Rect boundingBox() {
    return box;
  }

  @Override
  public Path translated(double dx, double dy) {
    return moved(RigidMotion.translation(dx, dy));
  }

  @Override
  public Path rotated(double radians, Point pivot) {
    return moved(RigidMotion.rotation(radians, pivot));
  }

  @Override
  public Path reflected(Line mirror) {
    return moved(RigidMotion.reflection(mirror));
  }

  private Path moved(RigidMotion motion) {
    return new Path(verbs, motion.apply(xy), weights, fillRule);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Path path
        && fillRule == path.fillRule
        && Arrays.equals(verbs, path.verbs)
        && Arrays.equals(xy, path.xy)
        && Arrays.equals(weights, path.weights);
  }

  @Override
  public int hashCode() {
    return 31 * Arrays.hashCode(verbs) + Arrays.hashCode(xy);
  }

  @Override
  public String toString() {
    return "Path[" + verbs.length + " commands, " + fillRule + ", within " + box + "]";
  }

  /** Receives a path's pieces. Each starts where the one before ended, and ends at (x, y). */
  public interface Visitor {
    /** Starts a contour. */
    void moveTo(double x, double y);

    /** Receives a straight piece. */
    void lineTo(double x, double y);

    /** Receives a quadratic Bezier curve with the control point (cx, cy). */
    void quadTo(double cx, double cy, double x, double y);

    /** Receives a cubic Bezier curve with two control points. */
    void cubicTo(double c1x, double c1y, double c2x, double c2y, double x, double y);

    /** Receives a piece of an arc, in the form of {@link Builder#conicTo}. */
    void conicTo(double cx, double cy, double x, double y, double weight);

    /** Ends a contour with a line back to its start. */
    void close();
  }

  /**
   * Collects a path, piece by piece. Each piece starts at the current point, so the first call must
   * be {@link #moveTo} or {@link #arc}; any other throws an {@link IllegalStateException}.
   */
  public static final class Builder {
    private byte[] verbs = new byte[16];
    private double[] xy = new double[32];
    private double[] weights = new double[4];
    private int verbCount;
    private int xyCount;
    private int weightCount;
    private FillRule fillRule = FillRule.NON_ZERO;
    private @Nullable Point start;
    private boolean drawing;
    private boolean closed;

    private Builder() {}

    /** Sets the rule that decides what is inside. */
    public Builder fillRule(FillRule rule) {
      fillRule = Objects.requireNonNull(rule, "rule");
      return this;
    }

    /** Starts a new contour. One that gets no piece is left out. */
    public Builder moveTo(double x, double y) {
      return moveTo(Point.at(x, y));
    }

    /** Starts a new contour. One that gets no piece is left out. */
    public Builder moveTo(Point point) {
      start = Objects.requireNonNull(point, "point");
      drawing = false;
      closed = false;
      return this;
    }

    /** Adds a straight piece. */
    public Builder lineTo(double x, double y) {
      return add(LINE, x, y);
    }

    /** Adds a straight piece. */
    public Builder lineTo(Point point) {
      return lineTo(point.x(), point.y());
    }

    /** Adds a quadratic Bezier curve with the control point (cx, cy). */
    public Builder quadTo(double cx, double cy, double x, double y) {
      return add(QUAD, cx, cy, x, y);
    }

    /** Adds a cubic Bezier curve with two control points. */
    public Builder cubicTo(double c1x, double c1y, double c2x, double c2y, double x, double y) {
      return add(CUBIC, c1x, c1y, c2x, c2y, x, y);
    }

    /**
     * Adds an exact piece of an ellipse, whose tangents at both ends meet at (cx, cy). For a
     * circle, the weight is the cosine of half the angle swept; a weight of 1 gives a quadratic
     * curve.
     *
     * @throws IllegalArgumentException unless the weight is above 0 and at most 1
     */
    public Builder conicTo(double cx, double cy, double x, double y, double weight) {
      if (!(weight > 0 && weight <= 1)) {
        throw new IllegalArgumentException(
            "A conic's weight is " + weight + ", but must be above 0 and at most 1");
      }
      add(CONIC, cx, cy, x, y);
      if (weightCount == weights.length) {
        weights = Arrays.copyOf(weights, 2 * weightCount);
      }
      weights[weightCount++] = weight;
      return this;
    }

    /**
     * Adds an arc of a circle. A line joins it to the open contour; with none open, it starts one.
     *
     * @param startAngle where it starts, anticlockwise from the x axis
     * @param sweep how far it runs, anticlockwise if positive, and limited to one whole turn
     */
    public Builder arc(Point center, double radius, double startAngle, double sweep) {
      return arc(Ellipse.of(center, radius, radius), startAngle, sweep);
    }

    /**
     * Adds an arc of an ellipse, as {@link #arc(Point, double, double, double)} does for a circle.
     * The angles are those on the circle that was stretched to make the ellipse.
     */
    public Builder arc(Ellipse ellipse, double startAngle, double sweep) {
      EllipticArc arc = EllipticArc.of(ellipse, startAngle, sweep);
      Point first = arc.start();
      if (start == null || closed) {
        moveTo(first);
      } else if (!first.equals(current())) {
        lineTo(first);
      }
      arc.appendTo(this, arc.end());
      return this;
    }

    /**
     * Adds an arc that ends at (x, y), as SVG's {@code A} command does. Radii too small to reach
     * are enlarged, and a radius of zero gives a straight piece.
     *
     * @param rotation the angle of the ellipse's own x axis
     * @param large whether to take the longer way around
     * @param anticlockwise whether the angle grows along the arc, which is SVG's sweep flag
     */
    public Builder arcTo(
        double radiusX,
        double radiusY,
        double rotation,
        boolean large,
        boolean anticlockwise,
        double x,
        double y) {
      Numbers.size("An arc's radiusX", radiusX);
      Numbers.size("An arc's radiusY", radiusY);
      Numbers.finite("An arc's rotation", rotation);
      Point from = current();
      Point to = Point.at(x, y);
      if (from.equals(to)) {
        return this;
      }
      if (radiusX == 0 || radiusY == 0) {
        return lineTo(to);
      }
      EllipticArc.between(from, to, radiusX, radiusY, rotation, large, anticlockwise)
          .appendTo(this, to);
      return this;
    }

    /** Closes the contour with a line to its start, which becomes the current point. */
    public Builder close() {
      if (!closed) {
        add(CLOSE);
        drawing = false;
        closed = true;
      }
      return this;
    }

    /** Returns the path so far. The builder stays usable. */
    public Path build() {
      return new Path(
          Arrays.copyOf(verbs, verbCount),
          Arrays.copyOf(xy, xyCount),
          Arrays.copyOf(weights, weightCount),
          fillRule);
    }

    private Point current() {
      if (start == null) {
        throw new IllegalStateException("The path has no current point; call moveTo first");
      }
      return drawing ? Point.at(xy[xyCount - 2], xy[xyCount - 1]) : start;
    }

    private Builder add(byte verb, double... coordinates) {
      for (double coordinate : coordinates) {
        Numbers.finite("A path's coordinate", coordinate);
      }
      if (!drawing) {
        Point from = current();
        append(MOVE, from.x(), from.y());
        drawing = true;
        closed = false;
      }
      append(verb, coordinates);
      return this;
    }

    private void append(byte verb, double... coordinates) {
      if (verbCount == verbs.length) {
        verbs = Arrays.copyOf(verbs, 2 * verbCount);
      }
      if (xyCount + coordinates.length > xy.length) {
        xy = Arrays.copyOf(xy, 2 * xy.length);
      }
      verbs[verbCount++] = verb;
      for (double coordinate : coordinates) {
        xy[xyCount++] = coordinate + 0.0;
      }
    }
  }
}
