package kinora.web.jdk.util;

import java.util.AbstractMap;
import java.util.Collection;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A linked hash map seen from its other end. */
final class ReversedHashMap<K, V> extends AbstractMap<K, V> implements BrowserSequencedMap<K, V> {
  private final BrowserLinkedHashMap<K, V> map;

  ReversedHashMap(BrowserLinkedHashMap<K, V> map) {
    this.map = map;
  }

  @Override
  public BrowserSequencedMap<K, V> reversed() {
    return map;
  }

  @Override
  public int size() {
    return map.size();
  }

  @Override
  public boolean containsKey(@Nullable Object key) {
    return map.containsKey(key);
  }

  @Override
  public @Nullable V get(@Nullable Object key) {
    return map.get(key);
  }

  @Override
  public @Nullable V remove(@Nullable Object key) {
    return map.remove(key);
  }

  @Override
  public @Nullable V put(K key, V value) {
    return map.put(key, value);
  }

  @Override
  public @Nullable V putFirst(K key, V value) {
    return map.putLast(key, value);
  }

  @Override
  public @Nullable V putLast(K key, V value) {
    return map.putFirst(key, value);
  }

  @Override
  public Set<K> keySet() {
    return new SequencedViews.OfSet<>(
        new HashViews.Keys<>(map, true), () -> reversed().sequencedKeySet());
  }

  @Override
  public Collection<V> values() {
    return new SequencedViews.OfValues<>(
        new HashViews.Values<>(map, true), () -> reversed().sequencedValues());
  }

  @Override
  public Set<Map.Entry<K, V>> entrySet() {
    return new SequencedViews.OfSet<>(
        new HashViews.Entries<>(map, true), () -> reversed().sequencedEntrySet());
  }
}
