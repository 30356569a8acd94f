package kinora.web.jdk.util;

import java.util.Map;
import kinora.web.link.Replaces;
import org.jspecify.annotations.Nullable;

/** Java 21's interface, under a name that classes compiled for Java 17 can implement. */
@Replaces("java.util.SequencedMap")
public interface BrowserSequencedMap<K, V> extends Map<K, V> {
  BrowserSequencedMap<K, V> reversed();

  default Map.@Nullable Entry<K, V> firstEntry() {
    return SequencedViews.copyFirst(this, false);
  }

  default Map.@Nullable Entry<K, V> lastEntry() {
    return SequencedViews.copyFirst(reversed(), false);
  }

  default Map.@Nullable Entry<K, V> pollFirstEntry() {
    return SequencedViews.copyFirst(this, true);
  }

  default Map.@Nullable Entry<K, V> pollLastEntry() {
    return SequencedViews.copyFirst(reversed(), true);
  }

  default @Nullable V putFirst(K key, V value) {
    throw new UnsupportedOperationException();
  }

  default @Nullable V putLast(K key, V value) {
    throw new UnsupportedOperationException();
  }

  default BrowserSequencedSet<K> sequencedKeySet() {
    return new SequencedViews.OfSet<>(keySet(), () -> reversed().sequencedKeySet());
  }

  default BrowserSequencedCollection<V> sequencedValues() {
    return new SequencedViews.OfValues<>(values(), () -> reversed().sequencedValues());
  }

  default BrowserSequencedSet<Map.Entry<K, V>> sequencedEntrySet() {
    return new SequencedViews.OfSet<>(entrySet(), () -> reversed().sequencedEntrySet());
  }
}
