package kinora.services.physics.internal.simulation;

import org.dyn4j.dynamics.Body;
import org.dyn4j.geometry.Vector2;

/**
 * A body whose place is a {@link StrictTransform}. dyn4j's own field cannot be replaced, so this
 * redirects each method by which its solvers and joints reach it.
 */
abstract class StrictBody extends Body {
  private final StrictTransform pose = new StrictTransform();

  @Override
  public final StrictTransform getTransform() {
    return pose;
  }

  @Override
  public final void translate(double x, double y) {
    pose.translate(x, y);
  }

  @Override
  public final void translate(Vector2 vector) {
    pose.translate(vector);
  }

  @Override
  public final void rotate(double theta, Vector2 point) {
    pose.rotate(theta, point);
  }

  @Override
  public final Vector2 getWorldCenter() {
    return pose.getTransformed(getLocalCenter());
  }

  @Override
  public final Vector2 getLocalPoint(Vector2 point) {
    return pose.getInverseTransformed(point);
  }

  @Override
  public final Vector2 getWorldPoint(Vector2 point) {
    return pose.getTransformed(point);
  }

  @Override
  public final Vector2 getLocalVector(Vector2 vector) {
    return pose.getInverseTransformedR(vector);
  }

  @Override
  public final Vector2 getWorldVector(Vector2 vector) {
    return pose.getTransformedR(vector);
  }

  @Override
  public final void getWorldVector(Vector2 vector, Vector2 destination) {
    pose.getTransformedR(vector, destination);
  }
}
