package kinora.web.jdk.util;

import java.util.AbstractCollection;
import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The keys, values and entries of an ordered map, as live collections that can be reversed. */
final class SequencedViews {
  private SequencedViews() {}

  static <E> E takeNext(Iterator<E> each) {
    E element = each.next();
    each.remove();
    return element;
  }

  static <K, V> Map.@Nullable Entry<K, V> copyFirst(Map<K, V> map, boolean remove) {
    Iterator<Map.Entry<K, V>> each = map.entrySet().iterator();
    if (!each.hasNext()) {
      return null;
    }
    var copy = new AbstractMap.SimpleImmutableEntry<>(each.next());
    if (remove) {
      each.remove();
    }
    return copy;
  }

  static final class OfSet<E> extends AbstractSet<E> implements BrowserSequencedSet<E> {
    private final Set<E> elements;
    private final Supplier<BrowserSequencedSet<E>> opposite;

    OfSet(Set<E> elements, Supplier<BrowserSequencedSet<E>> opposite) {
      this.elements = elements;
      this.opposite = opposite;
    }

    @Override
    public BrowserSequencedSet<E> reversed() {
      return opposite.get();
    }

    @Override
    public int size() {
      return elements.size();
    }

    @Override
    public Iterator<E> iterator() {
      return elements.iterator();
    }

    @Override
    public void clear() {
      elements.clear();
    }

    @Override
    public boolean contains(@Nullable Object element) {
      return elements.contains(element);
    }

    @Override
    public boolean remove(@Nullable Object element) {
      return elements.remove(element);
    }
  }

  static final class OfValues<E> extends AbstractCollection<E>
      implements BrowserSequencedCollection<E> {
    private final Collection<E> elements;
    private final Supplier<BrowserSequencedCollection<E>> opposite;

    OfValues(Collection<E> elements, Supplier<BrowserSequencedCollection<E>> opposite) {
      this.elements = elements;
      this.opposite = opposite;
    }

    @Override
    public BrowserSequencedCollection<E> reversed() {
      return opposite.get();
    }

    @Override
    public int size() {
      return elements.size();
    }

    @Override
    public Iterator<E> iterator() {
      return elements.iterator();
    }

    @Override
    public void clear() {
      elements.clear();
    }
  }
}
