package kinora.services.physics.internal.simulation;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import kinora.engine.ecs.draw.Parent;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.entity.Entities;
import kinora.engine.ecs.internal.store.ChangedSlots;
import kinora.engine.ecs.internal.store.EntitySlots;
import kinora.services.physics.Force;
import kinora.services.physics.RigidBody;
import kinora.services.physics.Velocity;
import kinora.services.physics.internal.simulation.ContactTracker.Touch;
import org.jspecify.annotations.Nullable;

/** Keeps a world's bodies in step with the entities, at a cost that follows what has changed. */
final class EntityProxies {
  /** The longest chain of parents that is drawn. */
  private static final int MAX_DEPTH = 256;

  /** By their entities' slots, since a change names a slot's latest entity and not a dead one. */
  private final Map<Integer, EntityProxy> bySlot = new LinkedHashMap<>();

  private final Entities entities;
  private final BodyWorld world;
  private final ChangedSlots shapes;
  private final ChangedSlots motions;
  private int serials;

  EntityProxies(Entities entities, BodyWorld world) {
    this.entities = entities;
    this.world = world;
    shapes = new ChangedSlots(entities, List.of(RigidBody.class, Transform.class, Parent.class));
    motions = new ChangedSlots(entities, List.of(Velocity.class, Force.class));
  }

  /** Takes over all that the game has done to the places and shapes of bodies. */
  void readShapes() {
    shapes.take(this::readChanged);
  }

  private void readAll() {
    readShapes();
    motions.take(this::readChanged);
  }

  /** Takes over what the game has done, then writes the components as of a share of a step ago. */
  void show(double lag) {
    readAll();
    bySlot.values().forEach(proxy -> proxy.write(entities, lag));
    shapes.forget();
    motions.forget();
  }

  /** Runs one step of the world, and returns how it has changed the contacts. */
  List<Touch> step() {
    readAll();
    roots().forEach(proxy -> proxy.beforeStep(null));
    world.advance();
    roots().forEach(proxy -> proxy.afterStep(proxy.base));
    return world.findContacts();
  }

  private Stream<EntityProxy> roots() {
    return bySlot.values().stream().filter(proxy -> proxy.parent == null);
  }

  /** Returns the proxy of an entity that must have a body, up to date. */
  EntityProxy of(long entity) {
    if (!hasBody(entity)) {
      throw new IllegalArgumentException(
          "Entity " + entity + " has no body; give it a RigidBody and a Transform");
    }
    return read(entity, 0);
  }

  private boolean hasBody(long entity) {
    return entities.has(entity, RigidBody.class) && entities.has(entity, Transform.class);
  }

  private void readChanged(long entity) {
    if (hasBody(entity) || living(entity) != null) {
      prune(read(entity, 0));
    }
  }

  /** Returns the proxy in an entity's slot, after dropping that of a dead one. */
  private @Nullable EntityProxy living(long entity) {
    EntityProxy proxy = bySlot.get(EntitySlots.slotOf(entity));
    if (proxy == null || entities.isAlive(proxy.entity)) {
      return proxy;
    }
    dropBody(proxy);
    proxy.children.forEach(child -> child.parent = null);
    proxy.children.clear();
    prune(proxy);
    return null;
  }

  private EntityProxy read(long entity, int depth) {
    if (depth > MAX_DEPTH) {
      throw new IllegalStateException(
          "The Parents of %s form a cycle, or a chain of over %d; remove one"
              .formatted(EntitySlots.describe(entity), MAX_DEPTH));
    }
    Parent named = entities.find(entity, Parent.class).orElse(null);
    boolean alive = named != null && entities.isAlive(named.entity());
    EntityProxy parent = named != null && alive ? read(named.entity(), depth + 1) : null;
    EntityProxy proxy = living(entity);
    if (proxy == null) {
      proxy = new EntityProxy(entity);
    }
    bySlot.put(EntitySlots.slotOf(entity), proxy);
    link(proxy, parent);
    // The child of a dead entity stays where it was.
    EntitySpace base =
        parent != null ? parent.frame : named != null ? proxy.base : EntitySpace.WORLD;
    proxy.place(entities.find(entity, Transform.class).orElse(Transform.IDENTITY), base);
    readBody(proxy);
    return proxy;
  }

  private void readBody(EntityProxy proxy) {
    if (!hasBody(proxy.entity)) {
      dropBody(proxy);
      return;
    }
    if (proxy.mirror == null) {
      var body = new SimulatedBody(proxy.entity, serials++);
      proxy.mirror = new BodyMirror(body, entities.get(proxy.entity, RigidBody.class), world);
    }
    proxy.mirror.read(entities, proxy.frame);
  }

  private void dropBody(EntityProxy proxy) {
    if (proxy.mirror != null) {
      world.remove(proxy.mirror.body);
      proxy.mirror = null;
      proxy.placement.stop();
      proxy.follow(proxy.base);
    }
  }

  private void link(EntityProxy child, @Nullable EntityProxy parent) {
    EntityProxy former = child.parent;
    if (!Objects.equals(former, parent)) {
      child.parent = parent;
      if (parent != null) {
        parent.children.add(child);
      }
      if (former != null) {
        former.children.remove(child);
        prune(former);
      }
    }
  }

  /** Forgets a proxy that has no body and is above none. */
  private void prune(EntityProxy proxy) {
    if (proxy.mirror == null && proxy.children.isEmpty()) {
      bySlot.remove(EntitySlots.slotOf(proxy.entity), proxy);
      link(proxy, null);
    }
  }
}
