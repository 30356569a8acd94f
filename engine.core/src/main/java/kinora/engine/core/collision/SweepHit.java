package kinora.engine.core.collision;

import java.util.Optional;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;

/**
 * Where a moving box first meets a still one.
 *
 * @param time the part of the motion covered by then, from 0 to 1
 * @param normalX the x of the struck face's outward normal: -1, 0 or 1
 * @param normalY the y of that normal
 */
public record SweepHit(double time, double normalX, double normalY) {
  /** As {@link Aabb#sweep}, for a rectangle that moves by (dx, dy) and a still one. */
  public static Optional<SweepHit> of(Rect body, double dx, double dy, Rect obstacle) {
    return Aabb.of(body).sweep(dx, dy, Aabb.of(obstacle));
  }

  /** Returns the struck face's outward normal. */
  public Point normal() {
    return Point.at(normalX, normalY);
  }
}
