package kinora.engine.core.internal.collision;

import kinora.engine.core.collision.Aabb;
import org.jspecify.annotations.Nullable;

/**
 * A meeting of a moving body and one face of a box.
 *
 * @param time the part of the motion covered by then
 * @param axis the axis of the face's outward normal
 * @param side that normal's sign
 */
public record FaceHit(double time, CollisionAxis axis, double side) {
  /** Returns where a body meets a box that it does not yet overlap. */
  public static @Nullable FaceHit entering(Aabb body, double dx, double dy, Aabb box) {
    double entryX = CollisionAxis.X.entry(body, dx, box);
    double entryY = CollisionAxis.Y.entry(body, dy, box);
    double entry = Math.max(entryX, entryY);
    if (entry < 0 || entry > 1 || entry > exit(body, dx, dy, box)) {
      return null;
    }
    CollisionAxis axis = entryX > entryY ? CollisionAxis.X : CollisionAxis.Y;
    return new FaceHit(Math.abs(entry), axis, -Math.signum(axis.of(dx, dy)));
  }

  /** Returns the face through which an overlapping body has the shortest way out of a box. */
  static FaceHit nearestFace(Aabb body, Aabb box) {
    CollisionAxis axis =
        CollisionAxis.X.depth(body, box) < CollisionAxis.Y.depth(body, box)
            ? CollisionAxis.X
            : CollisionAxis.Y;
    return new FaceHit(0, axis, Math.signum(axis.offset(body, box)));
  }

  /** Returns whether a body overlaps a box at any moment of a motion. */
  static boolean crosses(Aabb body, double dx, double dy, Aabb box) {
    double entry =
        Math.max(CollisionAxis.X.entry(body, dx, box), CollisionAxis.Y.entry(body, dy, box));
    double exit = exit(body, dx, dy, box);
    return entry < exit && entry < 1 && exit > 0;
  }

  public double normalX() {
    return axis.of(side, 0);
  }

  public double normalY() {
    return axis.of(0, side);
  }

  /** Returns how fast a motion closes on the face: positive towards it, negative away. */
  double approach(double dx, double dy) {
    return -side * axis.of(dx, dy);
  }

  private static double exit(Aabb body, double dx, double dy, Aabb box) {
    return Math.min(CollisionAxis.X.exit(body, dx, box), CollisionAxis.Y.exit(body, dy, box));
  }
}
