package kinora.services.physics;

import static java.util.Objects.requireNonNull;

import java.util.List;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.shape.Polyline;
import kinora.engine.api.shape.Segment;
import kinora.engine.api.shape.Shape;

/**
 * The component that puts an entity into the simulation. Its shapes are placed and scaled as the
 * entity is drawn, by its {@code Transform} and its parents'. Setting a transform teleports the
 * body.
 *
 * @param kind what moves it
 * @param fixtures its parts
 * @param upright whether it never turns, as suits a character
 * @param fast whether it is swept along its path at any speed, and not only when it is quick
 * @param damping the rate at which it loses speed and spin, as a share of them each second
 * @param gravityScale the factor on gravity
 */
public record RigidBody(
    Kind kind,
    List<Fixture> fixtures,
    boolean upright,
    boolean fast,
    double damping,
    double gravityScale) {

  /** What moves a body. */
  public enum Kind {
    /** Nothing, as for the ground. */
    FIXED,
    /** Its {@link Velocity} alone, as for a lift. */
    KINEMATIC,
    /** Gravity, forces, joints and contacts. */
    DYNAMIC
  }

  /** Refuses a body with no part, and a dynamic one with no area. */
  public RigidBody {
    requireNonNull(kind, "kind");
    fixtures = List.copyOf(fixtures);
    Require.between("the number of fixtures", fixtures.size(), 1, Integer.MAX_VALUE);
    Require.nonNegative("damping", damping);
    Require.finite("gravityScale", gravityScale);
    if (kind == Kind.DYNAMIC && !hasArea(fixtures)) {
      throw new IllegalArgumentException(
          "A dynamic body needs a shape with an area, but has only lines; use a thin rectangle");
    }
  }

  private static boolean hasArea(List<Fixture> fixtures) {
    for (Fixture part : fixtures) {
      if (!(part.shape() instanceof Segment || part.shape() instanceof Polyline)) {
        return true;
      }
    }
    return false;
  }

  /** Returns a body of these parts. */
  public static RigidBody of(Kind kind, Fixture... fixtures) {
    return new RigidBody(kind, List.of(fixtures), false, false, 0, 1);
  }

  /** Returns a body of one shape that falls and is pushed. */
  public static RigidBody dynamic(Shape shape) {
    return of(Kind.DYNAMIC, Fixture.of(shape));
  }

  /** Returns a body of one shape that never moves. */
  public static RigidBody fixed(Shape shape) {
    return of(Kind.FIXED, Fixture.of(shape));
  }

  /** Returns this body as one that never turns. */
  public RigidBody asUpright() {
    return new RigidBody(kind, fixtures, true, fast, damping, gravityScale);
  }

  /** Returns this body as one that is swept along its path at any speed, which costs time. */
  public RigidBody asFast() {
    return new RigidBody(kind, fixtures, upright, true, damping, gravityScale);
  }

  /** Returns this body with other damping. */
  public RigidBody withDamping(double rate) {
    return new RigidBody(kind, fixtures, upright, fast, rate, gravityScale);
  }

  /** Returns this body with another factor on gravity. */
  public RigidBody withGravityScale(double factor) {
    return new RigidBody(kind, fixtures, upright, fast, damping, factor);
  }
}
