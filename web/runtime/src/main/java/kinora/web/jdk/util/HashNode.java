package kinora.web.jdk.util;

import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An entry of a hash map, in the chain of its bin. */
class HashNode<K, V> implements Map.Entry<K, V> {
  final int hash;
  final K key;
  V value;
  @Nullable HashNode<K, V> next;

  HashNode(int hash, K key, V value) {
    this.hash = hash;
    this.key = key;
    this.value = value;
  }

  final boolean holds(int otherHash, @Nullable Object otherKey) {
    return hash == otherHash && Objects.equals(otherKey, key);
  }

  @Override
  public final K getKey() {
    return key;
  }

  @Override
  public final V getValue() {
    return value;
  }

  @Override
  public final V setValue(V newValue) {
    V old = value;
    value = newValue;
    return old;
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Map.Entry<?, ?> entry
        && Objects.equals(key, entry.getKey())
        && Objects.equals(value, entry.getValue());
  }

  @Override
  public final int hashCode() {
    return Objects.hashCode(key) ^ Objects.hashCode(value);
  }

  @Override
  public final String toString() {
    return key + "=" + value;
  }
}
