package kinora.engine.assets.internal.source;

import java.util.Collection;
import java.util.Map;
import java.util.stream.Collectors;

/** Looks up the parts of a file by the names that its author gave them. */
public final class PartNames {
  private static final int MOST_LISTED = 20;

  private PartNames() {}

  /** Returns a part, or throws what {@link #missing} makes. */
  public static <T> T find(Map<String, T> parts, String name, String owner, String kind) {
    T part = parts.get(name);
    if (part == null) {
      return parts.entrySet().stream()
          .filter(each -> same(each.getKey(), name))
          .map(Map.Entry::getValue)
          .findFirst()
          .orElseThrow(() -> missing(parts.keySet(), name, owner, kind));
    }
    return part;
  }

  /** Returns the exception for a name that is not among some others, which it lists. */
  public static IllegalArgumentException missing(
      Collection<String> names, String name, String owner, String kind) {
    String listed = names.stream().limit(MOST_LISTED).collect(Collectors.joining(", "));
    return new IllegalArgumentException(
        "%s has no %s \"%s\"; it has %s%s"
            .formatted(
                owner,
                kind,
                name,
                names.isEmpty() ? "none" : listed,
                names.size() > MOST_LISTED ? " and more" : ""));
  }

  /** Returns whether two names read the same. macOS splits an accent from its letter. */
  public static boolean same(String one, String other) {
    return AssetPaths.composed(one).equals(AssetPaths.composed(other));
  }
}
