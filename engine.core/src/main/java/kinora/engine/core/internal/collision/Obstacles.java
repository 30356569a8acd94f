package kinora.engine.core.internal.collision;

import java.util.List;
import kinora.engine.core.collision.Aabb;
import kinora.engine.core.collision.Collider;
import kinora.engine.core.collision.Collider.Kind;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * The colliders near one straight motion, and the rules by which each stops a body.
 *
 * @param colliders by ascending id
 */
record Obstacles(List<GridCollider> colliders, MoveRules config) {
  /** Faces this close, relative to their coordinates, differ by rounding alone: some 500 ulps. */
  private static final double ROUNDING = 1e-13;

  private static final List<CollisionAxis> AXES = List.of(CollisionAxis.Y, CollisionAxis.X);

  /** A hit and the collider that it is on. */
  record Stop(Collider collider, FaceHit hit) {}

  /** Returns the distance below which the faces of two boxes count as level. */
  static double slack(Aabb a, Aabb b, CollisionAxis axis) {
    return ROUNDING * (Math.abs(axis.center(a)) + Math.abs(axis.center(b)) + axis.reach(a, b));
  }

  /** Returns whether all are upright boxes, which is all that these rules know. */
  boolean areBoxes() {
    for (GridCollider collider : colliders) {
      if (!collider.isBox()) {
        return false;
      }
    }
    return true;
  }

  /** Returns the earliest hit, and of equally early ones that with the lowest id. */
  @Nullable Stop firstStop(Aabb body, double dx, double dy) {
    Stop first = null;
    for (Collider collider : colliders) {
      FaceHit hit =
          switch (collider.kind()) {
            case SOLID -> hitSolid(body, dx, dy, collider.box());
            case ONE_WAY -> hitOneWay(body, dx, dy, collider.box());
            case SENSOR -> null;
          };
      if (hit != null && (first == null || hit.time() < first.hit().time())) {
        first = new Stop(collider, hit);
      }
    }
    return first;
  }

  /**
   * Returns the shift that keeps a body on top of the floors that have just risen past its feet,
   * after what its own motion will do towards that.
   */
  @Nullable Vector2d lift(Aabb body, double dx, double dy) {
    Vector2d most = null;
    for (CollisionAxis axis : AXES) {
      double side = Math.signum(config.rise(axis.of(1, 0), axis.of(0, 1)));
      if (!config.isFloor(axis.of(side, 0), axis.of(0, side))) {
        continue;
      }
      for (GridCollider collider : colliders) {
        double left = overtaken(body, collider, axis, side) - Math.max(0, side * axis.of(dx, dy));
        double height = left + config.skin();
        if (left > 0 && (most == null || height > most.length())) {
          most = new Vector2d(axis.of(side, 0), axis.of(0, side)).mul(height);
        }
      }
    }
    return most;
  }

  /**
   * Returns how far a top is above the feet of a body that it was beneath until last placed, or 0.
   * One that went further than the body is tall was put elsewhere, and passed through nothing.
   */
  private double overtaken(Aabb body, GridCollider collider, CollisionAxis axis, double side) {
    double rise = collider.advance(axis, side);
    Aabb box = collider.box();
    if (rise <= 0
        || rise > 2 * axis.half(body)
        || collider.kind() == Kind.SENSOR
        || !collider.isBox()) {
      return 0;
    }
    double depth = axis.face(box, side) + axis.face(body, -side);
    double allowed = config.skin() + slack(body, box, axis);
    boolean overtakes = depth > allowed && depth <= rise + allowed;
    return overtakes && axis.other().depth(body, box) > 0 ? depth : 0;
  }

  /** Returns a solid that the body overlaps at the end of a motion and did not at the start. */
  @Nullable Aabb entered(Aabb start, Aabb end) {
    for (Collider collider : colliders) {
      Aabb box = collider.box();
      if (collider.kind() == Kind.SOLID && end.overlaps(box) && !start.overlaps(box)) {
        return box;
      }
    }
    return null;
  }

  /** Returns the body just outside a solid that it slightly overlaps. */
  Aabb pushedOut(Aabb body, Aabb box) {
    FaceHit face = FaceHit.nearestFace(body, box);
    FaceHit surface = surfaceOverSeam(body, 0, 0, box, face);
    if (surface != null) {
      face = surface;
    }
    CollisionAxis axis = face.axis();
    double reach = axis.reach(body, box);
    double center = axis.center(box) + face.side() * reach;
    Aabb touching = axis.withCenter(body, center);
    double rounding = 2 * Math.ulp(Math.abs(axis.center(box)) + reach);
    return touching.overlaps(box)
        ? axis.withCenter(body, center + face.side() * rounding)
        : touching;
  }

  private @Nullable FaceHit hitSolid(Aabb body, double dx, double dy, Aabb box) {
    FaceHit hit =
        body.overlaps(box) ? FaceHit.nearestFace(body, box) : FaceHit.entering(body, dx, dy, box);
    if (hit == null || hit.approach(dx, dy) <= 0) {
      return null;
    }
    FaceHit surface = surfaceOverSeam(body, dx, dy, box, hit);
    if (surface == null) {
      return hit;
    }
    return surface.approach(dx, dy) > 0 ? surface : null;
  }

  /**
   * Finds out whether a hit only nicks the end of a face that lies against a neighbour, level with
   * it, as where two floor tiles meet. If so, returns the hit on the surface that the two share.
   */
  private @Nullable FaceHit surfaceOverSeam(
      Aabb body, double dx, double dy, Aabb box, FaceHit hit) {
    CollisionAxis axis = hit.axis();
    CollisionAxis across = axis.other();
    double offset = across.offset(body, box) + across.of(dx, dy) * hit.time();
    double depth = across.reach(body, box) - Math.abs(offset);
    boolean reachesFace = axis.depth(body, box) <= 2 * axis.half(body) + slack(body, box, axis);
    if (!reachesFace || offset == 0 || depth > config.skin() + slack(body, box, across)) {
      return null;
    }
    double side = Math.signum(offset);
    for (Collider collider : colliders) {
      Aabb next = collider.box();
      double ahead = hit.side() * axis.offset(next, box) - axis.half(box);
      double tolerance = slack(next, box, axis);
      boolean coversFace =
          ahead - axis.half(next) <= tolerance && ahead + axis.half(next) > tolerance;
      double step = side * across.offset(next, box) + across.half(next) - across.half(box);
      if (collider.kind() == Kind.SOLID
          && coversFace
          && Math.abs(step) <= slack(next, box, across)) {
        return new FaceHit(hit.time(), across, side);
      }
    }
    return null;
  }

  private @Nullable FaceHit hitOneWay(Aabb body, double dx, double dy, Aabb box) {
    // Where up is diagonal, a platform can have two tops.
    FaceHit hit = hitTop(body, dx, dy, box, CollisionAxis.Y);
    return hit != null ? hit : hitTop(body, dx, dy, box, CollisionAxis.X);
  }

  private @Nullable FaceHit hitTop(Aabb body, double dx, double dy, Aabb box, CollisionAxis axis) {
    double motion = axis.of(dx, dy);
    double side = -Math.signum(motion);
    if (!config.isFloor(axis.of(side, 0), axis.of(0, side)) || config.rise(dx, dy) >= 0) {
      return null;
    }
    double gap = side * axis.offset(body, box) - axis.reach(body, box);
    double time = Math.max(0, gap) / Math.abs(motion);
    CollisionAxis across = axis.other();
    boolean lands =
        gap >= -(config.skin() + slack(body, box, axis))
            && time <= 1
            && across.entry(body, across.of(dx, dy), box) <= time
            && time <= across.exit(body, across.of(dx, dy), box);
    return lands ? new FaceHit(time, axis, side) : null;
  }
}
