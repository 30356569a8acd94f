package kinora.engine.ecs.internal.reconcile;

import java.util.Arrays;
import java.util.List;
import kinora.engine.ecs.internal.store.ComponentTable;
import kinora.engine.ecs.internal.store.ComponentTables;
import kinora.engine.ecs.projection.Exiting;
import kinora.engine.ecs.projection.Hidden;
import kinora.engine.ecs.projection.Layer;

/** Checks what a view returned, and finds its tables. Views of one kind share one array. */
final class ViewComponents {
  /** A set of a view's components is a {@code long}. */
  private static final int MAX_COMPONENTS = Long.SIZE;

  private static final List<Class<?>> MANAGED = List.of(Layer.class, Exiting.class, Hidden.class);

  private final ComponentTables tables;
  private final ComponentTable[][] recent = {{}, {}, {}, {}};
  private int oldest;

  ViewComponents(ComponentTables tables) {
    this.tables = tables;
  }

  static boolean fits(ComponentTable[] shape, List<? extends Record> pose) {
    if (pose == null || shape.length != pose.size()) {
      return false;
    }
    for (int i = 0; i < shape.length; i++) {
      Record component = pose.get(i);
      if (component == null || component.getClass() != shape[i].layout.type) {
        return false;
      }
    }
    return true;
  }

  ComponentTable[] of(List<? extends Record> pose, ProjectionSpec<?> spec, Object key) {
    for (ComponentTable[] shape : recent) {
      if (fits(shape, pose)) {
        return shape;
      }
    }
    try {
      ComponentTable[] shape = checked(pose);
      recent[oldest] = shape;
      oldest = (oldest + 1) % recent.length;
      return shape;
    } catch (IllegalArgumentException cause) {
      throw new IllegalArgumentException(
          "The view of %s, key '%s', is wrong. %s".formatted(spec, key, cause.getMessage()), cause);
    }
  }

  private ComponentTable[] checked(List<? extends Record> pose) {
    if (pose == null || pose.stream().anyMatch(component -> component == null)) {
      throw new IllegalArgumentException("It is or holds null; return a list of records");
    }
    if (pose.size() > MAX_COMPONENTS) {
      throw new IllegalArgumentException(
          "It has " + pose.size() + " components, and the limit is " + MAX_COMPONENTS);
    }
    ComponentTable[] shape = new ComponentTable[pose.size()];
    for (int i = 0; i < shape.length; i++) {
      ComponentTable table = tables.of(pose.get(i).getClass());
      if (MANAGED.contains(table.layout.type)) {
        throw new IllegalArgumentException(
            "It has a " + table.name() + ", which the projection manages; leave it out");
      }
      if (Arrays.asList(shape).contains(table)) {
        throw new IllegalArgumentException(
            "It has " + table.name() + " twice; an entity has one at most");
      }
      shape[i] = table;
    }
    return shape;
  }
}
