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
    private final boolean backward;
    private @Nullable HashNode<K, V> current;
    private @Nullable HashNode<K, V> next;
    private int changes;

    Cursor(BrowserHashMap<K, V> map, boolean backward) {
      this.map = map;
      this.backward = backward;
      next = beyond(null);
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
      next = beyond(node);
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

    private @Nullable HashNode<K, V> beyond(@Nullable HashNode<K, V> node) {
      return backward ? ((BrowserLinkedHashMap<K, V>) map).before(node) : map.after(node);
    }

    private void requireFresh() {
      if (changes != map.changes) {
        throw new ConcurrentModificationException();
      }
    }
  }

  abstract static class NodeSet<K, V, T> extends AbstractSet<T> {
    final BrowserHashMap<K, V> map;
    final boolean backward;

    NodeSet(BrowserHashMap<K, V> map, boolean backward) {
      this.map = map;
      this.backward = backward;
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
    Keys(BrowserHashMap<K, V> map, boolean backward) {
      super(map, backward);
    }

    @Override
    @Nullable HashNode<K, V> find(@Nullable Object element) {
      return map.find(element);
    }

    @Override
    public Iterator<K> iterator() {
      return new Cursor<K, V, K>(map, backward) {
        @Override
        public K next() {
          return advance().key;
        }
      };
    }
  }

  static final class Entries<K, V> extends NodeSet<K, V, Map.Entry<K, V>> {
    Entries(BrowserHashMap<K, V> map, boolean backward) {
      super(map, backward);
    }

    @Override
    @Nullable HashNode<K, V> find(@Nullable Object element) {
      HashNode<K, V> node =
          element instanceof Map.Entry<?, ?> entry ? map.find(entry.getKey()) : null;
      return node != null && node.equals(element) ? node : null;
    }

    @Override
    public Iterator<Map.Entry<K, V>> iterator() {
      return new Cursor<K, V, Map.Entry<K, V>>(map, backward) {
        @Override
        public Map.Entry<K, V> next() {
          return advance();
        }
      };
    }
  }

  static final class Values<K, V> extends AbstractCollection<V> {
    private final BrowserHashMap<K, V> map;
    private final boolean backward;

    Values(BrowserHashMap<K, V> map, boolean backward) {
      this.map = map;
      this.backward = backward;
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
      return new Cursor<K, V, V>(map, backward) {
        @Override
        public V next() {
          return advance().value;
        }
      };
    }
  }
}
