package kinora.services.physics.internal.simulation;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.dyn4j.collision.narrowphase.Penetration;
import org.dyn4j.geometry.AABB;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a body from catching where two pieces of one surface meet, as tiles of a floor do.
 *
 * <p>A body rests a little inside a surface. So as it reaches the next piece, the shortest way out
 * of that piece alone is backwards, through a side that the surface hides. Such a direction is
 * replaced with one that leads out of all the pieces at that corner.
 */
record SurfaceSeams(PieceTree broadphase, Narrowphase narrowphase, OneWays oneWays) {
  /** In metres. */
  private static final double ROUNDING = 1e-9;

  /** Corrects an overlap whose normal points from the first piece to the second. */
  void smooth(ConvexPiece first, ConvexPiece second, Penetration overlap) {
    if (!first.isSensor() && !second.isSensor() && !leave(first, second, overlap)) {
      overlap.getNormal().negate();
      leave(second, first, overlap);
      overlap.getNormal().negate();
    }
  }

  /** Returns whether it changed the way by which a visitor leaves a piece of a surface. */
  private boolean leave(ConvexPiece surface, ConvexPiece visitor, Penetration overlap) {
    boolean alone = surface.body.isDynamic() && surface.body.getFixtureCount() == 1;
    if (alone || !visitor.body.isDynamic()) {
      return false;
    }
    double slop = SimulatedBody.slop(surface.body, visitor.body);
    Vector2 normal = overlap.getNormal();
    List<Vector2> corners = surface.corners();
    for (int i = 0; i < corners.size(); i++) {
      Vector2 at = corners.get(i);
      if (surface.beyond(at, normal) > slop) {
        continue;
      }
      var junction = new Junction(at, neighbours(surface, visitor, at, slop), visitor, slop);
      double blocked = junction.obstruction(normal);
      if (blocked <= ROUNDING) {
        continue;
      }
      Vector2 way = junction.clearFace(surface, i);
      if (way == null && touches(visitor, at, overlap.getDepth() + slop)) {
        way = junction.openestFace(surface, i, blocked);
      }
      if (way != null) {
        overlap.setNormal(way);
        overlap.setDepth(Math.max(ROUNDING, junction.depth(way)));
        return true;
      }
    }
    return false;
  }

  private List<ConvexPiece> neighbours(
      ConvexPiece surface, ConvexPiece visitor, Vector2 at, double slop) {
    List<ConvexPiece> near = broadphase.near(new AABB(at, slop));
    near.removeIf(
        piece ->
            piece.equals(surface)
                || piece.isSensor()
                || !piece.canMeet(visitor)
                || oneWays.arePassing(piece, visitor)
                || !moveAsOne(piece.body, surface.body)
                || !touches(piece, at, slop));
    return near;
  }

  private static boolean moveAsOne(SimulatedBody a, SimulatedBody b) {
    return a.equals(b) || !(a.isDynamic() || b.isDynamic());
  }

  private boolean touches(ConvexPiece piece, Vector2 point, double distance) {
    if (piece.centre().distance(point) > piece.getShape().getRadius() + distance) {
      return false;
    }
    var there = new Transform();
    there.translate(point);
    return narrowphase.detect(
        new Circle(distance), there, piece.getShape(), piece.body.getTransform());
  }

  /** A corner of one piece, the other pieces that reach it, and the piece that has come by. */
  private record Junction(
      Vector2 at, List<ConvexPiece> neighbours, ConvexPiece visitor, double slop) {
    /** Where the surface is level or falls away, one of its faces is clear of all the pieces. */
    @Nullable Vector2 clearFace(ConvexPiece surface, int corner) {
      Stream<Vector2> others = neighbours.stream().flatMap(this::faces);
      return Stream.concat(surface.normalsAt(corner).stream(), others)
          .filter(way -> obstruction(way) <= slop && surface.beyond(at, way) <= slop)
          .filter(this::isOutside)
          .min(Comparator.comparingDouble(this::depth))
          .orElse(null);
    }

    /** In a hollow, a piece's open face is the one that its neighbours cover least. */
    @Nullable Vector2 openestFace(ConvexPiece surface, int corner, double blocked) {
      return surface.normalsAt(corner).stream()
          .filter(way -> isOutside(way) && obstruction(way) < blocked - ROUNDING)
          .min(Comparator.comparingDouble(this::obstruction))
          .orElse(null);
    }

    private Stream<Vector2> faces(ConvexPiece piece) {
      List<Vector2> corners = piece.corners();
      return IntStream.range(0, corners.size())
          .filter(i -> corners.get(i).distance(at) <= slop)
          .boxed()
          .flatMap(i -> piece.normalsAt(i).stream());
    }

    /** Returns how far the neighbours extend from the corner in a direction. */
    double obstruction(Vector2 way) {
      double most = 0;
      for (ConvexPiece piece : neighbours) {
        most = Math.max(most, piece.beyond(at, way));
      }
      return most;
    }

    private boolean isOutside(Vector2 way) {
      return at.to(visitor.centre()).dot(way) > 0;
    }

    double depth(Vector2 way) {
      return visitor.beyond(at, way.getNegative());
    }
  }
}
