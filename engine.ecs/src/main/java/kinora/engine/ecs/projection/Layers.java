package kinora.engine.ecs.projection;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import kinora.engine.api.internal.check.Require;

/**
 * Named layers in draw order, the first at the back. Immutable.
 *
 * <pre>{@code
 * Layers.of("ground", "actors", "ui").sorted("actors", Sort.Y)
 * }</pre>
 */
public final class Layers {
  /** How a layer orders its entities. Of two that tie, the younger is in front. */
  public enum Sort {
    /** All tie. */
    NONE,
    /** Lower on the screen is in front. */
    Y,
    /** A higher {@link Order} is in front. */
    ORDER
  }

  private final List<String> names;
  private final List<Sort> sorts;

  private Layers(List<String> names, List<Sort> sorts) {
    this.names = names;
    this.sorts = sorts;
  }

  /**
   * Unsorted layers.
   *
   * @throws IllegalArgumentException if a name is repeated
   */
  public static Layers of(String... names) {
    List<String> all = List.of(names);
    for (String name : all) {
      if (all.indexOf(Require.named("layer", name)) != all.lastIndexOf(name)) {
        throw new IllegalArgumentException("Layer '" + name + "' is named twice in " + all);
      }
    }
    return new Layers(all, Collections.nCopies(names.length, Sort.NONE));
  }

  /** These layers, with one of them sorted. */
  public Layers sorted(String name, Sort sort) {
    List<Sort> changed = new ArrayList<>(sorts);
    changed.set(indexOf(name), Objects.requireNonNull(sort, "sort"));
    return new Layers(names, changed);
  }

  /** The names, from back to front. */
  public List<String> names() {
    return names;
  }

  /** How a layer is sorted. */
  public Sort sortOf(String name) {
    return sorts.get(indexOf(name));
  }

  private int indexOf(String name) {
    int index = names.indexOf(name);
    if (index < 0) {
      throw new IllegalArgumentException("There is no layer '" + name + "' in " + names);
    }
    return index;
  }

  @Override
  public String toString() {
    return names.toString();
  }
}
