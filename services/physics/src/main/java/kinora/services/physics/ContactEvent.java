package kinora.services.physics;

import kinora.engine.api.shape.Point;
import kinora.services.physics.internal.simulation.ContactTracker;

/** Two bodies began or ceased to touch. An ending repeats the place and speed of its beginning. */
public sealed interface ContactEvent permits ContactTracker.Touch {
  /** Returns true if they began to touch, and false if they parted or one is gone. */
  boolean began();

  /** Returns the entity whose body joined the simulation first. */
  long first();

  /** Returns the other entity. */
  long second();

  /** Returns whether it is a sensor that touches. */
  boolean isSensor();

  /** Returns a point at which they touch. */
  Point point();

  /** Returns the direction from the first into the second, in radians. */
  double normal();

  /** Returns the speed at which they met along the normal, in model units a second. */
  double speed();

  /** Returns whether an entity is one of the two. */
  default boolean involves(long entity) {
    return first() == entity || second() == entity;
  }

  /** Returns the entity that this one touches. */
  default long other(long entity) {
    return first() == entity ? second() : first();
  }
}
