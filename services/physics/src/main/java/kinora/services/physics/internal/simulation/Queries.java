package kinora.services.physics.internal.simulation;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Shape;
import kinora.services.physics.RayHit;
import org.dyn4j.collision.narrowphase.Penetration;
import org.dyn4j.collision.narrowphase.Raycast;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Ray;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/** Finds the bodies on a line or in a shape. */
record Queries(BodyWorld world) {
  /** In metres. Shapes that overlap by less only touch. */
  private static final double ROUNDING = 1e-9;

  private record Hit(ConvexPiece piece, double distance, Vector2 normal) {}

  /** Returns a direction above -pi and up to pi. */
  static double angleOf(Vector2 direction) {
    return StrictMath.atan2(direction.y + 0.0, direction.x);
  }

  Optional<RayHit> raycast(Point from, Point to, long mask) {
    Units units = world.units;
    Vector2 direction = units.metres(from).to(units.metres(to));
    double length = direction.normalize();
    if (length == 0) {
      return Optional.empty();
    }
    var ray = new Ray(units.metres(from), direction);
    List<ConvexPiece> near = world.broadphase.near(ray, length);
    near.removeIf(piece -> piece.isSensor() || (piece.part.layers() & mask) == 0);
    return near.stream()
        .flatMap(piece -> Stream.ofNullable(hit(ray, length, piece)))
        .filter(hit -> !hit.piece.part.isOneWay() || OneWays.isTop(hit.piece, hit.normal))
        .sorted(Comparator.comparingDouble(Hit::distance))
        .filter(hit -> !isWithinPart(hit.piece, along(ray, hit.distance - ROUNDING), near))
        .findFirst()
        .map(
            hit ->
                new RayHit(
                    hit.piece.body.entity,
                    units.point(along(ray, hit.distance)),
                    angleOf(hit.normal)));
  }

  private static Vector2 along(Ray ray, double distance) {
    return ray.getDirectionVector().product(distance).add(ray.getStart());
  }

  /** The cuts between the pieces of a concave shape are no surface. */
  private static boolean isWithinPart(ConvexPiece piece, Vector2 point, List<ConvexPiece> near) {
    return near.stream()
        .filter(other -> other.body.equals(piece.body) && other.part.equals(piece.part))
        .filter(other -> !other.equals(piece) && other.hasArea())
        .anyMatch(other -> other.getShape().contains(point, other.body.getTransform()));
  }

  private @Nullable Hit hit(Ray ray, double length, ConvexPiece piece) {
    if (piece.getShape() instanceof Polygon polygon) {
      return clip(ray, length, piece, polygon);
    }
    var result = new Raycast();
    Transform pose = piece.body.getTransform();
    return world.getRaycastDetector().raycast(ray, length, piece.getShape(), pose, result)
        ? new Hit(piece, result.getDistance(), result.getNormal())
        : null;
  }

  /** Clips a ray by each edge, where dyn4j would search to within a tenth of a millimetre. */
  private static @Nullable Hit clip(Ray ray, double length, ConvexPiece piece, Polygon polygon) {
    Vector2 start = piece.body.getLocalPoint(ray.getStart());
    Vector2 direction = piece.body.getLocalVector(ray.getDirectionVector());
    double entry = Double.NEGATIVE_INFINITY;
    double exit = length;
    Vector2 face = direction;
    for (int i = 0; i < polygon.getVertices().length; i++) {
      Vector2 normal = polygon.getNormals()[i];
      double outside = polygon.getVertices()[i].to(start).dot(normal);
      double closing = -direction.dot(normal);
      if (closing > ROUNDING && outside / closing > entry) {
        entry = outside / closing;
        face = normal;
      } else if (closing < -ROUNDING) {
        exit = Math.min(exit, outside / closing);
      } else if (closing <= ROUNDING && outside > ROUNDING) {
        return null;
      }
    }
    return entry >= 0 && entry <= exit + ROUNDING
        ? new Hit(piece, entry, piece.body.getWorldVector(face))
        : null;
  }

  List<Long> overlapping(Shape shape) {
    double metre = world.units.scale();
    Shape area = shape instanceof Point point ? Circle.of(point, metre * 1e-6) : shape;
    return Convexes.stretched(Convexes.of(area), ShapeStretch.NONE, metre).stream()
        .flatMap(this::bodiesOn)
        .distinct()
        .sorted(Comparator.comparingInt(body -> body.serial))
        .map(body -> body.entity)
        .toList();
  }

  private Stream<SimulatedBody> bodiesOn(Convex area) {
    return world.broadphase.near(area.createAABB()).stream()
        .filter(piece -> overlaps(area, piece))
        .map(piece -> piece.body);
  }

  private boolean overlaps(Convex area, ConvexPiece piece) {
    var overlap = new Penetration();
    Transform pose = piece.body.getTransform();
    return world.narrowphase.detect(area, new Transform(), piece.getShape(), pose, overlap)
        && overlap.getDepth() > ROUNDING;
  }
}
