package kinora.services.physics.internal.simulation;

import java.util.List;
import java.util.stream.Stream;
import kinora.services.physics.Fixture;
import org.dyn4j.dynamics.BodyFixture;
import org.dyn4j.geometry.Circle;
import org.dyn4j.geometry.Convex;
import org.dyn4j.geometry.Polygon;
import org.dyn4j.geometry.Segment;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.geometry.Wound;

/** One convex piece of a {@link Fixture}, on a body. */
final class ConvexPiece extends BodyFixture {
  final SimulatedBody body;
  final Fixture part;

  ConvexPiece(SimulatedBody body, Fixture part, Convex shape) {
    super(shape);
    this.body = body;
    this.part = part;
    setDensity(part.density() * Units.MASS);
    setFriction(part.friction());
    setRestitution(part.restitution());
    setSensor(part.isSensor());
  }

  /** Returns whether kinds, sensors and filters let two pieces meet. */
  boolean canMeet(ConvexPiece other) {
    return !body.equals(other.body)
        && (body.isDynamic() || other.body.isDynamic() || isSensor() || other.isSensor())
        && (part.layers() & other.part.mask()) != 0
        && (other.part.layers() & part.mask()) != 0;
  }

  boolean hasArea() {
    return !(shape instanceof Segment);
  }

  /** Returns the distance from its centre to its nearest edge. */
  double inradius() {
    if (!(shape instanceof Polygon polygon)) {
      return hasArea() ? shape.getRadius() : 0;
    }
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < polygon.getVertices().length; i++) {
      Vector2 outwards = shape.getCenter().to(polygon.getVertices()[i]);
      least = Math.min(least, outwards.dot(polygon.getNormals()[i]));
    }
    return Math.max(0, least);
  }

  /** Returns how far its outline can move for each radian that its body turns. */
  double reach() {
    Vector2 centre = body.getLocalCenter();
    return shape instanceof Circle ? centre.distance(shape.getCenter()) : shape.getRadius(centre);
  }

  /** Returns its corners in the world. A circle has none. */
  List<Vector2> corners() {
    return shape instanceof Wound wound
        ? Stream.of(wound.getVertices()).map(body::getWorldPoint).toList()
        : List.of();
  }

  /** Returns the outward normals, in the world, of the two edges that meet at a corner. */
  List<Vector2> normalsAt(int corner) {
    Vector2[] normals = ((Wound) shape).getNormals();
    if (!hasArea()) {
      Vector2 side = body.getWorldVector(normals[1]);
      return List.of(side, side.getNegative());
    }
    Vector2 before = normals[(corner + normals.length - 1) % normals.length];
    return List.of(body.getWorldVector(before), body.getWorldVector(normals[corner]));
  }

  /** Returns how far it extends beyond a point, along a direction of length 1. */
  double beyond(Vector2 point, Vector2 direction) {
    return point.to(shape.getFarthestPoint(direction, body.getTransform())).dot(direction);
  }

  Vector2 centre() {
    return body.getWorldPoint(shape.getCenter());
  }
}
