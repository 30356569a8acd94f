package kinora.engine.assets.internal.atlas;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.scene.Image;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.internal.data.DataValue;

/**
 * The outline of a frame that TexturePacker packed as a polygon. The rest of the frame's rectangle
 * may hold parts of its neighbours.
 */
final class PackedPolygon {
  /** Three to a triangle, from the rectangle's top left corner. */
  private final List<Point> corners = new ArrayList<>();

  private final PixelRect box;

  PackedPolygon(DataValue vertices, DataValue triangles, PixelRect box) {
    this.box = box;
    for (DataValue triangle : triangles.items()) {
      if (triangle.items().size() != 3) {
        throw triangle.fault("expected the three vertices of a triangle");
      }
      for (DataValue index : triangle.items()) {
        corners.add(corner(vertices.items().get(index.integer(0, vertices.items().size() - 1))));
      }
    }
  }

  private Point corner(DataValue vertex) {
    List<DataValue> pair = vertex.items();
    if (pair.size() != 2) {
      throw vertex.fault("expected the x and y of a vertex");
    }
    return Point.at(pair.get(0).number() - box.x(), pair.get(1).number() - box.y());
  }

  /** Returns how many rows {@link #keepInside} scans. */
  long rows() {
    return (long) corners.size() / 3 * box.height();
  }

  /** Returns the rectangle's pixels, with those whose middles are in no triangle cleared. */
  Image keepInside(Image image) {
    int[] argb = image.toArgb();
    for (int y = 0; y < box.height(); y++) {
      int[] changes = new int[box.width() + 1];
      for (int i = 0; i < corners.size(); i += 3) {
        markSpan(corners.subList(i, i + 3), y + 0.5, changes);
      }
      for (int x = 0, covering = 0; x < box.width(); x++) {
        covering += changes[x];
        if (covering == 0) {
          argb[y * box.width() + x] = 0;
        }
      }
    }
    return Image.ofArgb(box.width(), box.height(), argb);
  }

  /** Adds 1 where a triangle starts to cover a row, and takes 1 away where it stops. */
  private void markSpan(List<Point> triangle, double y, int[] changes) {
    double left = Double.POSITIVE_INFINITY;
    double right = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < 3; i++) {
      Point a = triangle.get(i);
      Point b = triangle.get((i + 1) % 3);
      if ((a.y() < y) != (b.y() < y)) {
        double x = a.x() + (y - a.y()) / (b.y() - a.y()) * (b.x() - a.x());
        left = Math.min(left, x);
        right = Math.max(right, x);
      }
    }
    double from = Math.max(0, Math.ceil(left - 0.5));
    double to = Math.min(box.width(), Math.floor(right + 0.5));
    if (from < to) {
      changes[(int) from]++;
      changes[(int) to]--;
    }
  }
}
