package kinora.web.jdk.util;

import java.io.Serializable;
import java.util.AbstractMap;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.function.Function;
import kinora.web.link.Replaces;
import org.jspecify.annotations.Nullable;

/** A hash map that iterates in the JVM's order, given keys with the same hash codes. */
@Replaces("java.util.HashMap")
public class BrowserHashMap<K, V> extends AbstractMap<K, V> implements Cloneable, Serializable {
  static final float LOAD_FACTOR = 0.75f;

  private static final long serialVersionUID = 1;

  /** Counts changes of structure, by which an iterator knows that it is stale. */
  int changes;

  private transient HashBins<K, V> bins;

  public BrowserHashMap() {
    bins = new HashBins<>(LOAD_FACTOR);
  }

  public BrowserHashMap(int capacity) {
    this(capacity, LOAD_FACTOR);
  }

  public BrowserHashMap(int capacity, float loadFactor) {
    if (capacity < 0 || !(loadFactor > 0)) {
      throw new IllegalArgumentException(
          capacity < 0
              ? "Illegal initial capacity: " + capacity
              : "Illegal load factor: " + loadFactor);
    }
    bins = new HashBins<>(loadFactor);
    bins.startWith(capacity);
  }

  @SuppressWarnings("this-escape")
  public BrowserHashMap(Map<? extends K, ? extends V> other) {
    this();
    addAll(other, false);
  }

  public static <K, V> BrowserHashMap<K, V> newHashMap(int count) {
    return new BrowserHashMap<>(capacityFor(count));
  }

  static int capacityFor(int count) {
    return (int) Math.ceil(count / (double) LOAD_FACTOR);
  }

  @Override
  public int size() {
    return bins.size;
  }

  @Override
  public boolean containsKey(@Nullable Object key) {
    return find(key) != null;
  }

  @Override
  public @Nullable V get(@Nullable Object key) {
    HashNode<K, V> node = find(key);
    return node == null ? null : use(node);
  }

  @Override
  public @Nullable V getOrDefault(@Nullable Object key, @Nullable V fallback) {
    HashNode<K, V> node = find(key);
    return node == null ? fallback : use(node);
  }

  @Override
  public @Nullable V put(K key, V value) {
    return store(key, value, true, true);
  }

  @Override
  public @Nullable V putIfAbsent(K key, V value) {
    return store(key, value, false, true);
  }

  @Override
  public void putAll(Map<? extends K, ? extends V> other) {
    addAll(other, true);
  }

  @Override
  public @Nullable V remove(@Nullable Object key) {
    HashNode<K, V> node = find(key);
    return node == null ? null : delete(node, false);
  }

  @Override
  public void clear() {
    changes++;
    bins.clear();
  }

  @Override
  public @Nullable V computeIfAbsent(K key, Function<? super K, ? extends @Nullable V> function) {
    bins.growIfFull();
    HashNode<K, V> node = find(key);
    if (node != null && node.value != null) {
      return use(node);
    }
    int before = changes;
    V value = function.apply(key);
    return settle(value == null ? null : node, key, value, before);
  }

  @Override
  public @Nullable V computeIfPresent(
      K key, BiFunction<? super K, ? super V, ? extends @Nullable V> function) {
    HashNode<K, V> node = find(key);
    int before = changes;
    return node == null || node.value == null
        ? null
        : settle(node, key, function.apply(key, node.value), before);
  }

  @Override
  public @Nullable V compute(
      K key, BiFunction<? super K, ? super @Nullable V, ? extends @Nullable V> function) {
    bins.growIfFull();
    HashNode<K, V> node = find(key);
    int before = changes;
    return settle(node, key, function.apply(key, node == null ? null : node.value), before);
  }

  @Override
  public @Nullable V merge(
      K key, V value, BiFunction<? super V, ? super V, ? extends @Nullable V> function) {
    Objects.requireNonNull(value);
    bins.growIfFull();
    HashNode<K, V> node = find(key);
    int before = changes;
    return settle(
        node,
        key,
        node == null || node.value == null ? value : function.apply(node.value, value),
        before);
  }

  @Override
  public Set<K> keySet() {
    return new HashViews.Keys<>(this, false);
  }

  @Override
  public Collection<V> values() {
    return new HashViews.Values<>(this, false);
  }

  @Override
  public Set<Map.Entry<K, V>> entrySet() {
    return new HashViews.Entries<>(this, false);
  }

  @Override
  @SuppressWarnings("unchecked")
  public Object clone() {
    try {
      var copy = (BrowserHashMap<K, V>) super.clone();
      copy.bins = new HashBins<>(bins.loadFactor);
      copy.forgetOrder();
      copy.addAll(this, false);
      return copy;
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }

  final @Nullable HashNode<K, V> find(@Nullable Object key) {
    return bins.find(HashBins.hash(key), key);
  }

  final void addAll(Map<? extends K, ? extends V> other, boolean evict) {
    if (!other.isEmpty()) {
      bins.expect(other.size());
      for (Map.Entry<? extends K, ? extends V> entry : other.entrySet()) {
        store(entry.getKey(), entry.getValue(), true, evict);
      }
    }
  }

  private @Nullable V store(K key, V value, boolean overwrite, boolean evict) {
    int hash = HashBins.hash(key);
    HashNode<K, V> node = bins.find(hash, key);
    if (node == null) {
      add(hash, key, value, false, evict);
      return null;
    }
    V old = use(node);
    if (overwrite || old == null) {
      node.value = value;
    }
    return old;
  }

  /** Stores what a caller's function gave, where null means no entry. */
  private @Nullable V settle(
      @Nullable HashNode<K, V> node, K key, @Nullable V value, int changesBefore) {
    if (changes != changesBefore) {
      throw new ConcurrentModificationException();
    }
    if (node != null && value != null) {
      node.value = value;
      use(node);
    } else if (node != null) {
      delete(node, false);
    } else if (value != null) {
      add(HashBins.hash(key), key, value, true, true);
    }
    return value;
  }

  private void add(int hash, K key, V value, boolean computed, boolean evict) {
    changes++;
    bins.add(newNode(hash, key, value), computed);
    if (evict) {
      evictIfWanted();
    }
  }

  // What follows is overridden by the linked map.

  HashNode<K, V> newNode(int hash, K key, V value) {
    return new HashNode<>(hash, key, value);
  }

  V use(HashNode<K, V> node) {
    return node.value;
  }

  V delete(HashNode<K, V> node, boolean iterating) {
    changes++;
    bins.remove(node, iterating);
    return node.value;
  }

  /** Returns the node after one, or the first for null. */
  @Nullable HashNode<K, V> after(@Nullable HashNode<K, V> node) {
    return bins.after(node);
  }

  void evictIfWanted() {}

  void forgetOrder() {}
}
