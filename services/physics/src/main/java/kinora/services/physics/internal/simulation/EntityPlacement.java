package kinora.services.physics.internal.simulation;

import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.entity.Entities;

/**
 * An entity's {@code Transform}: exact, as it was a step before, and as the game was last shown it.
 * Any difference from the last is the game's doing.
 */
final class EntityPlacement {
  private Transform shown = Transform.IDENTITY;
  private Transform before = Transform.IDENTITY;
  private Transform exact = Transform.IDENTITY;

  Transform exact() {
    return exact;
  }

  /**
   * Takes over what the game has changed, and returns whether there is any. The rest lags behind
   * the body, so a game that only aims or scales it must not drag it back.
   */
  boolean read(Transform given) {
    if (given.equals(shown)) {
      return false;
    }
    before = edited(before, given);
    exact = edited(exact, given);
    shown = given;
    return true;
  }

  private Transform edited(Transform old, Transform given) {
    Transform place = given.x() != shown.x() || given.y() != shown.y() ? given : old;
    double rotation = given.rotation() != shown.rotation() ? given.rotation() : old.rotation();
    return new Transform(place.x(), place.y(), rotation, given.scaleX(), given.scaleY());
  }

  void step(Transform next) {
    before = exact;
    exact = next;
  }

  /** Stays where it was last shown. */
  void stop() {
    before = shown;
    exact = shown;
  }

  /** Gives the entity its transform of a share of a step ago, unless it has that already. */
  void show(Entities entities, long entity, double lag) {
    Transform next =
        before.equals(exact)
            ? exact
            : new Transform(
                exact.x() + (before.x() - exact.x()) * lag,
                exact.y() + (before.y() - exact.y()) * lag,
                exact.rotation() + (before.rotation() - exact.rotation()) * lag,
                exact.scaleX(),
                exact.scaleY());
    if (!next.equals(shown)) {
      shown = next;
      entities.set(entity, next);
    }
  }
}
