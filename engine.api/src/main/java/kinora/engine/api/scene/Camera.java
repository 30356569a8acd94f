package kinora.engine.api.scene;

import java.util.Objects;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.internal.node.TransformNode;
import kinora.engine.api.shape.Point;

/**
 * A view of a world: the transform from world space to screen space, and its inverse. Screen space
 * is that of the world's bounds and of pointers, with the origin at the centre.
 *
 * @param position the point of the world at the centre of the screen
 * @param zoom screen units for one world unit, above 0
 * @param rotation the camera's anticlockwise turn in radians; the world seems to turn the other way
 */
public record Camera(Point position, double zoom, double rotation) {
  /** Refuses a zoom that is not positive, and any number that is not finite. */
  public Camera {
    Objects.requireNonNull(position, "position");
    Require.positive("zoom", zoom);
    Require.finite("rotation", rotation);
  }

  /** Returns an upright camera at a zoom of 1. */
  public static Camera at(Point position) {
    return new Camera(position, 1, 0);
  }

  /** Returns this camera looking at another point. */
  public Camera withPosition(Point position) {
    return new Camera(position, zoom, rotation);
  }

  /** Returns this camera with another zoom. */
  public Camera withZoom(double zoom) {
    return new Camera(position, zoom, rotation);
  }

  /** Returns this camera with another turn. */
  public Camera withRotation(double rotation) {
    return new Camera(position, zoom, rotation);
  }

  /** Returns a node in world space as this camera sees it. */
  public Node view(Node world) {
    double cos = zoom * StrictMath.cos(rotation);
    double sin = zoom * StrictMath.sin(rotation);
    Point origin = toScreen(Point.ORIGIN);
    return TransformNode.of(world, cos, -sin, sin, cos, origin.x(), origin.y());
  }

  /** Returns where a point of the world appears. */
  public Point toScreen(Point world) {
    return turn(world.x() - position.x(), world.y() - position.y(), -rotation, zoom);
  }

  /** Returns the point of the world that appears at a place, such as under a pointer. */
  public Point toWorld(Point screen) {
    return turn(screen.x(), screen.y(), rotation, 1 / zoom).translated(position.x(), position.y());
  }

  private static Point turn(double x, double y, double radians, double scale) {
    double cos = scale * StrictMath.cos(radians);
    double sin = scale * StrictMath.sin(radians);
    return Point.at(cos * x - sin * y, sin * x + cos * y);
  }
}
