package kinora.web.jdk.concurrent;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ConcurrentMap;
import java.util.function.BiFunction;
import java.util.function.Function;
import kinora.web.link.Replaces;
import org.jspecify.annotations.Nullable;

/** A map that may change while it is iterated. TeaVM's throws then, and stores computed nulls. */
@Replaces("java.util.concurrent.ConcurrentHashMap")
class PageHashMap<K, V> extends AbstractMap<K, V> implements ConcurrentMap<K, V> {
  private final Map<K, V> map;

  PageHashMap() {
    map = new HashMap<>();
  }

  PageHashMap(int capacity) {
    map = new HashMap<>(capacity);
  }

  PageHashMap(int capacity, float loadFactor) {
    map = new HashMap<>(capacity, loadFactor);
  }

  PageHashMap(int capacity, float loadFactor, int unusedThreads) {
    this(capacity, loadFactor);
  }

  PageHashMap(Map<? extends K, ? extends V> other) {
    this();
    putAll(other);
  }

  public static <K> PageKeySet<K, Boolean> newKeySet() {
    return new PageKeySet<>(new PageHashMap<>(), true);
  }

  public static <K> PageKeySet<K, Boolean> newKeySet(int capacity) {
    return new PageKeySet<>(new PageHashMap<>(capacity), true);
  }

  @Override
  public int size() {
    return map.size();
  }

  @Override
  public boolean containsKey(@Nullable Object key) {
    return get(key) != null;
  }

  @Override
  public @Nullable V get(@Nullable Object key) {
    return map.get(Objects.requireNonNull(key));
  }

  @Override
  public @Nullable V put(K key, V value) {
    return map.put(Objects.requireNonNull(key), Objects.requireNonNull(value));
  }

  @Override
  public @Nullable V putIfAbsent(K key, V value) {
    return map.putIfAbsent(Objects.requireNonNull(key), Objects.requireNonNull(value));
  }

  @Override
  public @Nullable V remove(@Nullable Object key) {
    return map.remove(Objects.requireNonNull(key));
  }

  @Override
  public boolean remove(@Nullable Object key, @Nullable Object value) {
    return value != null && value.equals(get(key)) && remove(key) != null;
  }

  @Override
  public @Nullable V replace(K key, V value) {
    return containsKey(key) ? put(key, value) : null;
  }

  @Override
  public boolean replace(K key, V expected, V value) {
    return expected.equals(get(key)) && put(key, value) != null;
  }

  // TeaVM's defaults of these two are wrong.

  @Override
  public @Nullable V computeIfAbsent(K key, Function<? super K, ? extends @Nullable V> function) {
    V value = get(key);
    if (value == null) {
      value = function.apply(key);
      if (value != null) {
        put(key, value);
      }
    }
    return value;
  }

  @Override
  public @Nullable V merge(
      K key, V value, BiFunction<? super V, ? super V, ? extends @Nullable V> function) {
    return map.merge(Objects.requireNonNull(key), value, function);
  }

  @Override
  public void clear() {
    map.clear();
  }

  @Override
  public PageKeySet<K, V> keySet() {
    return new PageKeySet<>(this, null);
  }

  @Override
  public Set<Map.Entry<K, V>> entrySet() {
    return new AbstractSet<>() {
      @Override
      public int size() {
        return map.size();
      }

      @Override
      public Iterator<Map.Entry<K, V>> iterator() {
        return new Cursor();
      }
    };
  }

  /** Gives the entries that the map had at the start, but for those that have gone since. */
  private final class Cursor implements Iterator<Map.Entry<K, V>> {
    private final Iterator<Map.Entry<K, V>> rest = new ArrayList<>(map.entrySet()).iterator();
    private Map.@Nullable Entry<K, V> current;
    private Map.@Nullable Entry<K, V> next;

    @Override
    public boolean hasNext() {
      while (next == null && rest.hasNext()) {
        Map.Entry<K, V> entry = rest.next();
        next = map.containsKey(entry.getKey()) ? entry : null;
      }
      return next != null;
    }

    @Override
    public Map.Entry<K, V> next() {
      Map.Entry<K, V> entry = hasNext() ? next : null;
      if (entry == null) {
        throw new NoSuchElementException();
      }
      current = entry;
      next = null;
      return entry;
    }

    @Override
    public void remove() {
      if (current == null) {
        throw new IllegalStateException();
      }
      map.remove(current.getKey());
      current = null;
    }
  }
}
