package kinora.engine.api.internal.geometry;

import java.util.AbstractList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.RandomAccess;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;

/** Converts between lists of points and interleaved x and y coordinates. */
public final class Vertices {
  private Vertices() {}

  private static final class Points extends AbstractList<Point> implements RandomAccess {
    private final double[] xy;

    Points(double[] xy) {
      this.xy = xy;
    }

    @Override
    public Point get(int index) {
      return Point.at(xy[2 * Objects.checkIndex(index, size())], xy[2 * index + 1]);
    }

    @Override
    public int size() {
      return xy.length / 2;
    }
  }

  public static double[] pack(List<Point> points) {
    double[] xy = new double[2 * points.size()];
    int i = 0;
    for (Point point : points) {
      xy[i++] = point.x();
      xy[i++] = point.y();
    }
    return xy;
  }

  /** Returns an unmodifiable view of coordinates that never change. */
  public static List<Point> unpack(double[] xy) {
    return Collections.unmodifiableList(new Points(xy));
  }

  public static Rect box(double[] xy) {
    if (xy.length == 0) {
      return Point.ORIGIN.boundingBox();
    }
    double minX = xy[0];
    double minY = xy[1];
    double maxX = minX;
    double maxY = minY;
    for (int i = 2; i < xy.length; i += 2) {
      minX = Math.min(minX, xy[i]);
      maxX = Math.max(maxX, xy[i]);
      minY = Math.min(minY, xy[i + 1]);
      maxY = Math.max(maxY, xy[i + 1]);
    }
    return Rect.of(minX, minY, maxX, maxY);
  }
}
