package kinora.engine.core.internal.collision;

import kinora.engine.core.collision.Aabb;

/** Lets arithmetic that is the same along x and y be written once. */
public enum CollisionAxis {
  X,
  Y;

  public CollisionAxis other() {
    return this == X ? Y : X;
  }

  /** Returns this axis's part of a vector. */
  public double of(double x, double y) {
    return this == X ? x : y;
  }

  public double center(Aabb box) {
    return of(box.centerX(), box.centerY());
  }

  public double half(Aabb box) {
    return of(box.halfWidth(), box.halfHeight());
  }

  /** Returns how far out the face on one side of a box lies. */
  double face(Aabb box, double side) {
    return side * center(box) + half(box);
  }

  /** Returns how far the first box's centre lies beyond the second's. */
  public double offset(Aabb body, Aabb box) {
    return center(body) - center(box);
  }

  /** Returns the offset at which two boxes touch. */
  double reach(Aabb body, Aabb box) {
    return half(body) + half(box);
  }

  /** Returns how deeply two boxes overlap along this axis: 0 if they touch, less if apart. */
  public double depth(Aabb body, Aabb box) {
    return reach(body, box) - Math.abs(offset(body, box));
  }

  /** Returns when a moving body starts to overlap a box along this axis, in units of the motion. */
  double entry(Aabb body, double motion, Aabb box) {
    if (motion == 0) {
      return depth(body, box) > 0 ? Double.NEGATIVE_INFINITY : Double.POSITIVE_INFINITY;
    }
    return -(offset(body, box) + Math.copySign(reach(body, box), motion)) / motion;
  }

  /** Returns when that overlap ends. */
  double exit(Aabb body, double motion, Aabb box) {
    return -entry(body, -motion, box);
  }

  Aabb withCenter(Aabb box, double center) {
    return this == X ? box.at(center, box.centerY()) : box.at(box.centerX(), center);
  }
}
