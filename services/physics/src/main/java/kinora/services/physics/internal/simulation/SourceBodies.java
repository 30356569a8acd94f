package kinora.services.physics.internal.simulation;

import java.util.List;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import kinora.engine.api.internal.geometry.FlatOutline;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Segment;
import kinora.engine.core.collision.ColliderSource;
import kinora.services.physics.Fixture;
import kinora.services.physics.RigidBody;

/** Makes fixed bodies of the shapes that a map has. */
final class SourceBodies {
  private SourceBodies() {}

  static RigidBody of(ColliderSource source, UnaryOperator<Fixture> material) {
    Fixture solid = Fixture.of(usable(source.shape()));
    Fixture part =
        switch (source.kind()) {
          case SOLID -> solid;
          case ONE_WAY -> solid.asOneWay();
          case SENSOR -> solid.asSensor();
        };
    return RigidBody.of(RigidBody.Kind.FIXED, material.apply(part));
  }

  /** A turned capsule is a path, and a ledge may be drawn as a rectangle with no height. */
  private static Figure usable(Figure shape) {
    if (shape instanceof Rect rect && (rect.width() == 0 || rect.height() == 0)) {
      return Segment.of(Point.at(rect.minX(), rect.minY()), Point.at(rect.maxX(), rect.maxY()));
    }
    List<double[]> rings = shape instanceof Path ? FlatOutline.of(shape).chains() : List.of();
    if (rings.size() != 1) {
      return shape;
    }
    double[] ring = rings.get(0);
    return Polygon.of(
        IntStream.range(0, ring.length / 2)
            .mapToObj(i -> Point.at(ring[2 * i], ring[2 * i + 1]))
            .toList());
  }
}
