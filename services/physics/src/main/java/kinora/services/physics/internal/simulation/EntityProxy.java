package kinora.services.physics.internal.simulation;

import java.util.LinkedHashSet;
import java.util.Set;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.entity.Entities;
import org.jspecify.annotations.Nullable;

/**
 * An entity that has a body, or is above one through {@code Parent}s.
 *
 * <p>When the game moves an entity, all beneath it are teleported along. When the simulation moves
 * it, those that are not dynamic are carried, and the dynamic ones go their own way.
 */
final class EntityProxy {
  final long entity;
  final Set<EntityProxy> children = new LinkedHashSet<>();
  final EntityPlacement placement = new EntityPlacement();
  @Nullable EntityProxy parent;
  @Nullable BodyMirror mirror;

  /** The space of its parent. */
  EntitySpace base = EntitySpace.WORLD;

  EntitySpace frame = EntitySpace.WORLD;

  EntityProxy(long entity) {
    this.entity = entity;
  }

  /** Takes over its transform and the space of its parent. */
  void place(Transform given, EntitySpace within) {
    if (placement.read(given) || !within.equals(base)) {
      follow(within);
    }
  }

  void follow(EntitySpace within) {
    base = within;
    frame = within.child(placement.exact());
    if (mirror != null) {
      mirror.teleport(frame);
    }
    children.forEach(child -> child.follow(frame));
  }

  void beforeStep(@Nullable SimulatedBody ancestor) {
    if (mirror != null) {
      mirror.beforeStep(ancestor);
    }
    for (EntityProxy child : children) {
      child.beforeStep(mirror == null ? ancestor : mirror.body);
    }
  }

  void afterStep(EntitySpace within) {
    EntitySpace moved = mirror == null ? frame : mirror.afterStep(frame);
    Transform local = placement.exact();
    boolean rebased = !within.equals(base);
    if (mirror != null && mirror.body.isDynamic()) {
      placement.step(rebased || !moved.equals(frame) ? within.locate(moved, local) : local);
      frame = moved;
    } else {
      placement.step(moved.equals(frame) ? local : base.locate(moved, local));
      frame = rebased ? within.child(placement.exact()) : moved;
      if (mirror != null && mirror.body.carrier != null) {
        mirror.carry(frame);
      }
    }
    base = within;
    children.forEach(child -> child.afterStep(frame));
  }

  /** Writes the components, going back from the last step by a share of it. */
  void write(Entities entities, double lag) {
    if (mirror != null) {
      placement.show(entities, entity, lag);
      mirror.writeVelocity(entities);
    }
  }
}
