package kinora.services.physics.internal.simulation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kinora.engine.api.shape.Point;
import kinora.services.physics.ContactEvent;
import org.dyn4j.collision.manifold.Manifold;
import org.dyn4j.geometry.Vector2;
import org.dyn4j.world.ContactCollisionData;
import org.dyn4j.world.listener.ContactListenerAdapter;

/** Turns dyn4j's points of contact between convex pieces into one event for a pair of bodies. */
public final class ContactTracker extends ContactListenerAdapter<SimulatedBody> {
  private final Units units;
  private final Map<Pair, Touch> begun = new LinkedHashMap<>();
  private final Set<Pair> current = new LinkedHashSet<>();
  private Map<Pair, Touch> earlier = new LinkedHashMap<>();

  record Pair(long first, long second, boolean sensor) {}

  ContactTracker(Units units) {
    this.units = units;
  }

  @Override
  public void collision(ContactCollisionData<SimulatedBody> data) {
    current.add(
        note(
            (ConvexPiece) data.getFixture1(),
            (ConvexPiece) data.getFixture2(),
            data.getManifold()));
  }

  /** Notes a contact, at the end of a step or partway through it. */
  Pair note(ConvexPiece a, ConvexPiece b, Manifold manifold) {
    boolean inOrder = a.body.serial < b.body.serial;
    SimulatedBody first = inOrder ? a.body : b.body;
    SimulatedBody second = inOrder ? b.body : a.body;
    var pair = new Pair(first.entity, second.entity, a.isSensor() || b.isSensor());
    if (!earlier.containsKey(pair) && !begun.containsKey(pair)) {
      Vector2 at = manifold.getPoints().get(0).getPoint();
      Vector2 normal = manifold.getNormal().product(inOrder ? -1 : 1);
      double speed = first.getLinearVelocity(at).subtract(second.getLinearVelocity(at)).dot(normal);
      begun.put(
          pair,
          new Touch(
              true,
              pair.first,
              pair.second,
              pair.sensor,
              units.point(at),
              Queries.angleOf(normal),
              Math.max(0, speed) * units.scale()));
    }
    return pair;
  }

  /** Forgets which pairs touch, before they are found for the end of a step. */
  void beforeLastSearch() {
    current.clear();
  }

  /**
   * Returns how the step that has just run changed the contacts: the endings of older ones, the
   * beginnings, and the endings of those that began in it.
   */
  List<Touch> changes() {
    List<Touch> changes = new ArrayList<>();
    Map<Pair, Touch> lasting = new LinkedHashMap<>();
    sort(earlier, lasting, changes);
    changes.addAll(begun.values());
    sort(begun, lasting, changes);
    begun.clear();
    earlier = lasting;
    return changes;
  }

  private void sort(Map<Pair, Touch> touches, Map<Pair, Touch> lasting, List<Touch> endings) {
    touches.forEach(
        (pair, touch) -> {
          if (current.contains(pair)) {
            lasting.put(pair, touch);
          } else {
            endings.add(touch.ended());
          }
        });
  }

  /** The beginning or end of a contact. Saves store its name. */
  public record Touch(
      boolean began,
      long first,
      long second,
      boolean isSensor,
      Point point,
      double normal,
      double speed)
      implements ContactEvent {

    Touch ended() {
      return new Touch(false, first, second, isSensor, point, normal, speed);
    }
  }
}
