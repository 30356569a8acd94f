package kinora.web.jdk.util;

import java.util.AbstractCollection;
import java.util.AbstractSet;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import org.jspecify.annotations.Nullable;

/** The keys, values and entries of a hash map, linked or not, as live collections. */
final class HashViews {
  private HashViews() {}

  private abstract static class Cursor<K, V, T> implements Iterator<T> {
    private final BrowserHashMap<K, V> map;
    private @Nullable HashNode<K, V> current;
    private @Nullable HashNode<K, V> next;
    private int changes;

    Cursor(BrowserHashMap<K, V> map) {
      this.map = map;
      next = map.after(null);
      changes = map.changes;
    }

    @Override
    public final boolean hasNext() {
      return next != null;
    }

    final HashNode<K, V> advance() {
      requireFresh();
      HashNode<K, V> node = next;
      if (node == null) {
        throw new NoSuchElementException();
      }
      current = node;
      next = map.after(node);
      return node;
    }

    @Override
    public final void remove() {
      requireFresh();
      if (current == null) {
        throw new IllegalStateException();
      }
      map.delete(current, true);
      current = null;
      changes = map.changes;
    }

    private void requireFresh() {
      if (changes != map.changes) {
        throw new ConcurrentModificationException();
      }
    }
  }

  abstract static class NodeSet<K, V, T> extends AbstractSet<T> {
    final BrowserHashMap<K, V> map;

    NodeSet(BrowserHashMap<K, V> map) {
      this.map = map;
    }

    abstract @Nullable HashNode<K, V> find(@Nullable Object element);

    @Override
    public final int size() {
      return map.size();
    }

    @Override
    public final void clear() {
      map.clear();
    }

    @Override
    public final boolean contains(@Nullable Object element) {
      return find(element) != null;
    }

    @Override
    public final boolean remove(@Nullable Object element) {
      HashNode<K, V> node = find(element);
      if (node != null) {
        map.delete(node, false);
      }
      return node != null;
    }
  }

  static final class Keys<K, V> extends NodeSet<K, V, K> {
    Keys(BrowserHashMap<K, V> map) {
      super(map);
    }

    @Override
    @Nullable HashNode<K, V> find(@Nullable Object element) {
      return map.find(element);
    }

    @Override
    public Iterator<K> iterator() {
      return new Cursor<K, V, K>(map) {
        @Override
        public K next() {
          return advance().key;
        }
      };
    }
  }

  static final class Entries<K, V> extends NodeSet<K, V, Map.Entry<K, V>> {
    Entries(BrowserHashMap<K, V> map) {
      super(map);
    }

    @Override
    @Nullable HashNode<K, V> find(@Nullable Object element) {
      HashNode<K, V> node =
          element instanceof Map.Entry<?, ?> entry ? map.find(entry.getKey()) : null;
      return node != null && node.equals(element) ? node : null;
    }

    @Override
    public Iterator<Map.Entry<K, V>> iterator() {
      return new Cursor<K, V, Map.Entry<K, V>>(map) {
        @Override
        public Map.Entry<K, V> next() {
          return advance();
        }
      };
    }
  }

  static final class Values<K, V> extends AbstractCollection<V> {
    private final BrowserHashMap<K, V> map;

    Values(BrowserHashMap<K, V> map) {
      this.map = map;
    }

    @Override
    public int size() {
      return map.size();
    }

    @Override
    public void clear() {
      map.clear();
    }

    @Override
    public Iterator<V> iterator() {
      return new Cursor<K, V, V>(map) {
        @Override
        public V next() {
          return advance().value;
        }
      };
    }
  }
}
