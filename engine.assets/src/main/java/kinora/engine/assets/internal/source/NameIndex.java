package kinora.engine.assets.internal.source;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * The parts of a file by their names, found in constant time whether or not a name's accents are
 * apart from their letters. It is filled while a file is read, and only read afterwards.
 *
 * @param <T> the kind of part
 */
public final class NameIndex<T> {
  private final Map<String, T> asWritten = new LinkedHashMap<>();

  /** Holds only the parts whose names are not written in the composed form. */
  private final Map<String, T> composed = new HashMap<>(0);

  /** Adds a part unless its name is taken, and returns whether it did. */
  public boolean add(String name, T part) {
    if (asWritten.putIfAbsent(name, part) != null) {
      return false;
    }
    String key = AssetPaths.composed(name);
    if (!key.equals(name)) {
      composed.putIfAbsent(key, part);
    }
    return true;
  }

  public @Nullable T get(String name) {
    T part = asWritten.get(name);
    if (part != null) {
      return part;
    }
    String key = AssetPaths.composed(name);
    return asWritten.getOrDefault(key, composed.get(key));
  }

  /** Returns a part, or throws what {@link PartNames#missing} makes. */
  public T find(String name, String owner, String kind) {
    T part = get(name);
    if (part == null) {
      throw PartNames.missing(names(), name, owner, kind);
    }
    return part;
  }

  /** Returns the names in the order in which they were added. */
  public Set<String> names() {
    return Collections.unmodifiableSet(asWritten.keySet());
  }
}
