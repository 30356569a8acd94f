package kinora.engine.assets.internal.tiled;

import java.util.List;
import kinora.engine.api.shape.Ellipse;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Polyline;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.figure.Figures;
import kinora.engine.assets.internal.tilemap.CellGrid;
import org.joml.Matrix3x2d;

/** Reads the geometry of objects, turning Tiled's y-down pixels into model units. */
final class ObjectShapes {
  static final double FARTHEST = 1e9;

  private ObjectShapes() {}

  static double coordinate(DataValue value) {
    double number = value.number(0);
    if (Math.abs(number) > FARTHEST) {
      throw value.expected("a number within the limit of a billion");
    }
    return number;
  }

  /** Returns the point that an object is placed by, on a grid. */
  static Point position(DataValue object, CellGrid grid) {
    return Figures.point(point(object), grid.projection()).translated(grid.originX, grid.originY);
  }

  static double rotation(DataValue object) {
    return 0 - Math.toRadians(coordinate(object.get("rotation")));
  }

  /** Returns the matrix that puts what stands upright about the origin in an object's place. */
  static Matrix3x2d frame(DataValue object, CellGrid grid) {
    Point position = position(object, grid);
    return Figures.turned(position.x(), position.y(), rotation(object));
  }

  /** Returns an object's shape, lying on a grid. It is turned after it is projected. */
  static Figure placed(DataValue object, CellGrid grid) {
    return Figures.mapped(local(object), frame(object, grid).mul(grid.projection()));
  }

  /** Returns an object's shape about its own position. */
  static Figure local(DataValue object) {
    if (object.get("polygon").isPresent()) {
      return Polygon.of(points(object.get("polygon")));
    }
    if (object.get("polyline").isPresent()) {
      return Polyline.of(points(object.get("polyline")));
    }
    if (object.get("point").bool(false)) {
      return Point.ORIGIN;
    }
    Rect box = box(object);
    if (object.get("capsule").bool(false)) {
      return box.rounded(Math.min(box.width(), box.height()) / 2);
    }
    return object.get("ellipse").bool(false)
        ? Ellipse.of(box.center(), box.width() / 2, box.height() / 2)
        : box;
  }

  static Rect box(DataValue object) {
    return Rect.between(
        Point.ORIGIN, Point.at(coordinate(object.get("width")), -coordinate(object.get("height"))));
  }

  private static List<Point> points(DataValue list) {
    return list.items().stream().map(ObjectShapes::point).toList();
  }

  static Point point(DataValue holder) {
    return Point.at(coordinate(holder.get("x")), 0 - coordinate(holder.get("y")));
  }
}
