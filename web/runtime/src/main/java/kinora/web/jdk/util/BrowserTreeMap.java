package kinora.web.jdk.util;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.SortedMap;
import kinora.web.link.Replaces;
import org.jspecify.annotations.Nullable;

/**
 * A sorted map, or a view of a range of one. TeaVM's views cannot be searched, and lose their
 * bounds at a removal.
 */
@Replaces("java.util.TreeMap")
public class BrowserTreeMap<K, V> extends AbstractMap<K, V>
    implements NavigableMap<K, V>, Cloneable {
  private final RankedEntries<K, V> entries;

  // The ends of the range, in the order of the entries whatever this view's direction.
  private final @Nullable Bound<K> low;
  private final @Nullable Bound<K> high;

  private final boolean descending;

  private record Bound<K>(K key, boolean inclusive) {}

  public BrowserTreeMap() {
    this(new RankedEntries<>(null), null, null, false);
  }

  public BrowserTreeMap(@Nullable Comparator<? super K> comparator) {
    this(new RankedEntries<>(comparator), null, null, false);
  }

  @SuppressWarnings("this-escape")
  public BrowserTreeMap(Map<? extends K, ? extends V> other) {
    this();
    putAll(other);
  }

  @SuppressWarnings("this-escape")
  public BrowserTreeMap(SortedMap<K, ? extends V> other) {
    this(other.comparator());
    putAll(other);
  }

  private BrowserTreeMap(
      RankedEntries<K, V> entries,
      @Nullable Bound<K> low,
      @Nullable Bound<K> high,
      boolean descending) {
    this.entries = entries;
    this.low = low;
    this.high = high;
    this.descending = descending;
  }

  @Override
  public int size() {
    return Math.max(0, end() - start());
  }

  @Override
  public boolean containsKey(@Nullable Object key) {
    return find(key) != null;
  }

  @Override
  public @Nullable V get(@Nullable Object key) {
    Map.Entry<K, V> entry = find(key);
    return entry == null ? null : entry.getValue();
  }

  @Override
  public @Nullable V put(K key, V value) {
    requireWithin(key, true);
    Map.Entry<K, V> entry = entries.find(key);
    if (entry != null) {
      return entry.setValue(value);
    }
    entries.add(key, value);
    return null;
  }

  @Override
  public @Nullable V remove(@Nullable Object key) {
    Map.Entry<K, V> entry = find(key);
    if (entry == null) {
      return null;
    }
    entries.removeAt(entries.countBelow(entry.getKey(), false));
    return entry.getValue();
  }

  @Override
  public @Nullable Comparator<? super K> comparator() {
    return descending ? Collections.reverseOrder(entries.comparator) : entries.comparator;
  }

  @Override
  public Map.@Nullable Entry<K, V> lowerEntry(K key) {
    return nearest(key, true, false);
  }

  @Override
  public @Nullable K lowerKey(K key) {
    return keyOf(lowerEntry(key));
  }

  @Override
  public Map.@Nullable Entry<K, V> floorEntry(K key) {
    return nearest(key, true, true);
  }

  @Override
  public @Nullable K floorKey(K key) {
    return keyOf(floorEntry(key));
  }

  @Override
  public Map.@Nullable Entry<K, V> ceilingEntry(K key) {
    return nearest(key, false, true);
  }

  @Override
  public @Nullable K ceilingKey(K key) {
    return keyOf(ceilingEntry(key));
  }

  @Override
  public Map.@Nullable Entry<K, V> higherEntry(K key) {
    return nearest(key, false, false);
  }

  @Override
  public @Nullable K higherKey(K key) {
    return keyOf(higherEntry(key));
  }

  @Override
  public Map.@Nullable Entry<K, V> firstEntry() {
    return copyAt(descending ? end() - 1 : start());
  }

  @Override
  public K firstKey() {
    return present(firstEntry()).getKey();
  }

  @Override
  public Map.@Nullable Entry<K, V> pollFirstEntry() {
    return removed(firstEntry());
  }

  @Override
  public Map.@Nullable Entry<K, V> lastEntry() {
    return copyAt(!descending ? end() - 1 : start());
  }

  @Override
  public K lastKey() {
    return present(lastEntry()).getKey();
  }

  @Override
  public Map.@Nullable Entry<K, V> pollLastEntry() {
    return removed(lastEntry());
  }

  @Override
  public NavigableMap<K, V> descendingMap() {
    return new BrowserTreeMap<>(entries, low, high, !descending);
  }

  @Override
  public NavigableMap<K, V> headMap(K to, boolean inclusive) {
    return cut(to, inclusive, descending);
  }

  @Override
  public NavigableMap<K, V> tailMap(K from, boolean inclusive) {
    return cut(from, inclusive, !descending);
  }

  @Override
  public NavigableMap<K, V> subMap(K from, boolean fromInclusive, K to, boolean toInclusive) {
    if (descending ? entries.compare(from, to) < 0 : entries.compare(from, to) > 0) {
      throw new IllegalArgumentException("fromKey > toKey");
    }
    requireWithin(from, fromInclusive);
    requireWithin(to, toInclusive);
    var first = new Bound<>(from, fromInclusive);
    var last = new Bound<>(to, toInclusive);
    return new BrowserTreeMap<>(
        entries, descending ? last : first, descending ? first : last, descending);
  }

  @Override
  public SortedMap<K, V> headMap(K to) {
    return headMap(to, false);
  }

  @Override
  public SortedMap<K, V> tailMap(K from) {
    return tailMap(from, true);
  }

  @Override
  public SortedMap<K, V> subMap(K from, K to) {
    return subMap(from, true, to, false);
  }

  @Override
  public Set<K> keySet() {
    return navigableKeySet();
  }

  @Override
  public NavigableSet<K> navigableKeySet() {
    return new TreeKeys<>(this);
  }

  @Override
  public NavigableSet<K> descendingKeySet() {
    return descendingMap().navigableKeySet();
  }

  @Override
  public Set<Map.Entry<K, V>> entrySet() {
    return new AbstractSet<>() {
      @Override
      public int size() {
        return BrowserTreeMap.this.size();
      }

      @Override
      public Iterator<Map.Entry<K, V>> iterator() {
        return new Cursor();
      }
    };
  }

  @Override
  public Object clone() {
    return new BrowserTreeMap<>(this);
  }

  private int start() {
    return low == null ? 0 : entries.countBelow(low.key, !low.inclusive);
  }

  private int end() {
    return high == null ? entries.size() : entries.countBelow(high.key, high.inclusive);
  }

  /** A key that is itself left out may lie on a bound that is left out. */
  private boolean isWithin(@Nullable Object key, boolean inclusive) {
    return (low == null || entries.compare(key, low.key) >= (inclusive && !low.inclusive ? 1 : 0))
        && (high == null
            || entries.compare(key, high.key) <= (inclusive && !high.inclusive ? -1 : 0));
  }

  private void requireWithin(K key, boolean inclusive) {
    if (!isWithin(key, inclusive)) {
      throw new IllegalArgumentException("key out of range");
    }
  }

  private Map.@Nullable Entry<K, V> find(@Nullable Object key) {
    return isWithin(key, true) ? entries.find(key) : null;
  }

  private NavigableMap<K, V> cut(K key, boolean inclusive, boolean atLow) {
    requireWithin(key, inclusive);
    var bound = new Bound<>(key, inclusive);
    return new BrowserTreeMap<>(entries, atLow ? bound : low, atLow ? high : bound, descending);
  }

  private Map.@Nullable Entry<K, V> nearest(K key, boolean before, boolean orEqual) {
    return copyAt(
        before != descending
            ? Math.min(end(), entries.countBelow(key, orEqual)) - 1
            : Math.max(start(), entries.countBelow(key, !orEqual)));
  }

  private Map.@Nullable Entry<K, V> copyAt(int rank) {
    return rank < start() || rank >= end() ? null : new SimpleImmutableEntry<>(entries.at(rank));
  }

  private Map.@Nullable Entry<K, V> removed(Map.@Nullable Entry<K, V> entry) {
    if (entry != null) {
      remove(entry.getKey());
    }
    return entry;
  }

  private @Nullable K keyOf(Map.@Nullable Entry<K, V> entry) {
    return entry == null ? null : entry.getKey();
  }

  private Map.Entry<K, V> present(Map.@Nullable Entry<K, V> entry) {
    if (entry == null) {
      throw new NoSuchElementException();
    }
    return entry;
  }

  private final class Cursor implements Iterator<Map.Entry<K, V>> {
    private int left = size();
    private int next = descending ? end() - 1 : start();
    private int current = -1;
    private int changes = entries.changes;

    @Override
    public boolean hasNext() {
      return left > 0;
    }

    @Override
    public Map.Entry<K, V> next() {
      requireFresh();
      if (left == 0) {
        throw new NoSuchElementException();
      }
      left--;
      current = next;
      next += descending ? -1 : 1;
      return entries.at(current);
    }

    @Override
    public void remove() {
      requireFresh();
      if (current < 0) {
        throw new IllegalStateException();
      }
      entries.removeAt(current);
      next -= descending ? 0 : 1;
      current = -1;
      changes = entries.changes;
    }

    private void requireFresh() {
      if (changes != entries.changes) {
        throw new ConcurrentModificationException();
      }
    }
  }
}
