package kinora.engine.api.shape;

import java.util.Objects;
import kinora.engine.api.internal.geometry.Numbers;
import kinora.engine.api.internal.geometry.RigidMotion;
import org.jspecify.annotations.Nullable;

/** A solid ellipse. It starts upright, and stays an ellipse when it is rotated or reflected. */
public final class Ellipse implements Composite {
  private final Point center;
  private final double radiusX;
  private final double radiusY;
  private final double axisX;
  private final double axisY;
  private final Rect box;

  private Ellipse(Point center, double radiusX, double radiusY, double axisX, double axisY) {
    this.center = center;
    this.radiusX = Numbers.size("An ellipse's radiusX", radiusX);
    this.radiusY = Numbers.size("An ellipse's radiusY", radiusY);
    this.axisX = axisX + 0.0;
    this.axisY = axisY + 0.0;
    this.box =
        Rect.centered(
            center,
            2 * Numbers.length(radiusX * axisX, radiusY * axisY),
            2 * Numbers.length(radiusX * axisY, radiusY * axisX));
  }

  /** Returns the upright ellipse with this centre and these radii, which must not be negative. */
  public static Ellipse of(Point center, double radiusX, double radiusY) {
    return new Ellipse(center, radiusX, radiusY, 1, 0);
  }

  /** Returns the centre. */
  public Point center() {
    return center;
  }

  /** Returns the radius along the ellipse's own x axis. */
  public double radiusX() {
    return radiusX;
  }

  /** Returns the radius along the ellipse's own y axis. */
  public double radiusY() {
    return radiusY;
  }

  /** Returns the x part of the unit vector along the ellipse's own x axis. */
  public double axisX() {
    return axisX;
  }

  /** Returns the y part of the unit vector along the ellipse's own x axis. */
  public double axisY() {
    return axisY;
  }

  /** Returns the angle of the ellipse's own x axis, in (-pi, pi]. It is zero if upright. */
  public double rotation() {
    return StrictMath.atan2(axisY, axisX);
  }

  @Override
  public Rect boundingBox() {
    return box;
  }

  @Override
  public Ellipse translated(double dx, double dy) {
    return moved(RigidMotion.translation(dx, dy));
  }

  @Override
  public Ellipse rotated(double radians, Point pivot) {
    return moved(RigidMotion.rotation(radians, pivot));
  }

  @Override
  public Ellipse reflected(Line mirror) {
    return moved(RigidMotion.reflection(mirror));
  }

  private Ellipse moved(RigidMotion motion) {
    double x = motion.directionX(axisX, axisY);
    double y = motion.directionY(axisX, axisY);
    double length = Numbers.length(x, y);
    return new Ellipse(motion.apply(center), radiusX, radiusY, x / length, y / length);
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Ellipse ellipse
        && center.equals(ellipse.center)
        && radiusX == ellipse.radiusX
        && radiusY == ellipse.radiusY
        && axisX == ellipse.axisX
        && axisY == ellipse.axisY;
  }

  @Override
  public int hashCode() {
    return Objects.hash(center, radiusX, radiusY, axisX, axisY);
  }

  @Override
  public String toString() {
    return "Ellipse[center=%s, radiusX=%s, radiusY=%s, rotation=%s]"
        .formatted(center, radiusX, radiusY, rotation());
  }
}
