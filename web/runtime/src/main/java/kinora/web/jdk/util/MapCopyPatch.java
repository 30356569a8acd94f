package kinora.web.jdk.util;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import kinora.web.link.Patches;

/**
 * TeaVM's copy fails to look up a key when it is empty, and searches all keys for a missing one.
 */
@Patches("java.util.Map")
final class MapCopyPatch {
  private MapCopyPatch() {}

  public static <K, V> Map<K, V> copyOf(Map<? extends K, ? extends V> map) {
    Map<K, V> copy = new HashMap<>();
    map.forEach(
        (key, value) -> copy.put(Objects.requireNonNull(key), Objects.requireNonNull(value)));
    return Collections.unmodifiableMap(copy);
  }
}
