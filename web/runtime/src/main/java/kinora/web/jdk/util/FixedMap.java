package kinora.web.jdk.util;

import java.util.AbstractMap;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import kinora.web.link.Replaces;
import org.jspecify.annotations.Nullable;

/** What {@code Map.of} makes of many entries. TeaVM's fails on the least hash code. */
@Replaces("java.util.TemplateCollections$NEtriesMap")
final class FixedMap<K, V> extends AbstractMap<K, V> {
  private final Map<K, V> entries;

  FixedMap(Map.Entry<K, V>[] given) {
    Map<K, V> all = new HashMap<>();
    for (Map.Entry<K, V> entry : given) {
      K key = Objects.requireNonNull(entry.getKey());
      if (all.put(key, Objects.requireNonNull(entry.getValue())) != null) {
        throw new IllegalArgumentException("duplicate key: " + key);
      }
    }
    entries = Collections.unmodifiableMap(all);
  }

  FixedMap(Map<K, V> given) {
    entries = Map.copyOf(given);
  }

  @Override
  public int size() {
    return entries.size();
  }

  @Override
  public boolean containsKey(@Nullable Object key) {
    return entries.containsKey(key);
  }

  @Override
  public @Nullable V get(@Nullable Object key) {
    return entries.get(key);
  }

  @Override
  public Set<Map.Entry<K, V>> entrySet() {
    return entries.entrySet();
  }

  @Override
  public V remove(@Nullable Object key) {
    throw new UnsupportedOperationException();
  }

  @Override
  public V putIfAbsent(K key, V value) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void putAll(Map<? extends K, ? extends V> others) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void clear() {
    throw new UnsupportedOperationException();
  }
}
