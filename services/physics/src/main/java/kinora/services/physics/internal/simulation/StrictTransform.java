package kinora.services.physics.internal.simulation;

import org.dyn4j.geometry.Rotation;
import org.dyn4j.geometry.Transform;
import org.dyn4j.geometry.Vector2;

/**
 * A transform that turns by {@code StrictMath}, where dyn4j's own uses functions whose last bit
 * varies by processor. It also counts whole turns.
 */
final class StrictTransform extends Transform {
  private double angle;

  /** Returns the angle, whole turns included. */
  double angle() {
    return angle;
  }

  /** Sets the angle, and moves so that a local point lies at a place in the world. */
  void place(Vector2 local, double worldX, double worldY, double radians) {
    if (radians != angle) {
      angle = radians;
      cost = StrictMath.cos(radians);
      sint = StrictMath.sin(radians);
    }
    x = worldX - (cost * local.x - sint * local.y);
    y = worldY - (sint * local.x + cost * local.y);
  }

  void copyFrom(StrictTransform other) {
    set(other);
    angle = other.angle;
  }

  @Override
  public void rotate(double theta, double pivotX, double pivotY) {
    if (angle + theta != angle) {
      place(getInverseTransformed(new Vector2(pivotX, pivotY)), pivotX, pivotY, angle + theta);
    }
  }

  @Override
  public double getRotationAngle() {
    return Rotation.getNormalizedAngle(angle);
  }
}
