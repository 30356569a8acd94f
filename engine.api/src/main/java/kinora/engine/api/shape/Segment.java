package kinora.engine.api.shape;

import java.util.Objects;
import kinora.engine.api.internal.geometry.RigidMotion;

/**
 * The straight piece between two points, which may be equal.
 *
 * @param start where it begins
 * @param end where it ends
 */
public record Segment(Point start, Point end) implements Composite {
  /** Refuses null. */
  public Segment {
    Objects.requireNonNull(start, "start");
    Objects.requireNonNull(end, "end");
  }

  /** Returns the segment between two points. */
  public static Segment of(Point start, Point end) {
    return new Segment(start, end);
  }

  /** Returns the distance between the ends. */
  public double length() {
    return start.distance(end);
  }

  @Override
  public Rect boundingBox() {
    return Rect.between(start, end);
  }

  @Override
  public Segment translated(double dx, double dy) {
    return moved(RigidMotion.translation(dx, dy));
  }

  @Override
  public Segment rotated(double radians, Point pivot) {
    return moved(RigidMotion.rotation(radians, pivot));
  }

  @Override
  public Segment reflected(Line mirror) {
    return moved(RigidMotion.reflection(mirror));
  }

  private Segment moved(RigidMotion motion) {
    return of(motion.apply(start), motion.apply(end));
  }
}
