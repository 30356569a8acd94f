package kinora.engine.assets.internal.source;

import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a file by their names, found in constant time whether or not a name's accents are
 * apart from their letters. It is filled while a file is read, and only read afterwards.
 *
 * @param <T> the kind of part
 */
public final class NameIndex<T> {
  private static final int MOST_LISTED = 20;

  private final Map<String, T> asWritten = new LinkedHashMap<>();

  /** Holds only the parts whose names are not written in the composed form. */
  private final Map<String, T> composed = new HashMap<>(0);

  /** Adds a part unless its name is taken. */
  public void add(String name, T part) {
    String key = AssetPaths.composed(name);
    if (asWritten.putIfAbsent(name, part) == null && !key.equals(name)) {
      composed.putIfAbsent(key, part);
    }
  }

  public @Nullable T get(String name) {
    T part = asWritten.get(name);
    if (part != null) {
      return part;
    }
    String key = AssetPaths.composed(name);
    return asWritten.getOrDefault(key, composed.get(key));
  }

  /** Returns a part, or throws what {@link #missing} makes. */
  public T find(String name, String owner, String kind) {
    T part = get(name);
    if (part == null) {
      throw missing(names(), name, owner, kind);
    }
    return part;
  }

  /** Returns the exception for a name that is not among some others, which it lists. */
  public static IllegalArgumentException missing(
      Collection<String> names, String name, String owner, String kind) {
    String listed = names.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
    String more = names.size() > MOST_LISTED ? " and more" : "";
    return new IllegalArgumentException(
        "%s has no %s \"%s\"; it has %s%s"
            .formatted(owner, kind, name, names.isEmpty() ? "none" : listed, more));
  }

  /** Returns the names in the order in which they were added. */
  public Set<String> names() {
    return Collections.unmodifiableSet(asWritten.keySet());
  }
}
