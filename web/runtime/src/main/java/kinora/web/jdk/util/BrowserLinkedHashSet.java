package kinora.web.jdk.util;

import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import java.util.Map;
import java.util.NoSuchElementException;
import kinora.web.link.Replaces;
import org.jspecify.annotations.Nullable;

/** A hash set in the order of insertion. TeaVM's needs the insides of its own set. */
@Replaces("java.util.LinkedHashSet")
public class BrowserLinkedHashSet<E> extends BrowserHashSet<E> implements BrowserSequencedSet<E> {
  private static final long serialVersionUID = 1;

  public BrowserLinkedHashSet() {
    super(new BrowserLinkedHashMap<>());
  }

  public BrowserLinkedHashSet(int capacity) {
    super(new BrowserLinkedHashMap<>(capacity));
  }

  public BrowserLinkedHashSet(int capacity, float loadFactor) {
    super(new BrowserLinkedHashMap<>(capacity, loadFactor));
  }

  @SuppressWarnings("this-escape")
  public BrowserLinkedHashSet(Collection<? extends E> elements) {
    this(BrowserHashMap.capacityFor(elements.size()));
    addAll(elements);
  }

  public static <E> BrowserLinkedHashSet<E> newLinkedHashSet(int count) {
    return new BrowserLinkedHashSet<>(BrowserHashMap.capacityFor(count));
  }

  @Override
  public BrowserSequencedSet<E> reversed() {
    return new Reversed<>(this);
  }

  @Override
  public void addFirst(E element) {
    linked().putFirst(element, Boolean.TRUE);
  }

  @Override
  public void addLast(E element) {
    linked().putLast(element, Boolean.TRUE);
  }

  @Override
  public E getFirst() {
    return key(linked().firstEntry());
  }

  @Override
  public E getLast() {
    return key(linked().lastEntry());
  }

  @Override
  public E removeFirst() {
    return key(linked().pollFirstEntry());
  }

  @Override
  public E removeLast() {
    return key(linked().pollLastEntry());
  }

  private BrowserLinkedHashMap<E, Boolean> linked() {
    return (BrowserLinkedHashMap<E, Boolean>) map;
  }

  private E key(Map.@Nullable Entry<E, Boolean> entry) {
    if (entry == null) {
      throw new NoSuchElementException();
    }
    return entry.getKey();
  }

  private static final class Reversed<E> extends AbstractSet<E> implements BrowserSequencedSet<E> {
    private final BrowserLinkedHashSet<E> set;

    Reversed(BrowserLinkedHashSet<E> set) {
      this.set = set;
    }

    @Override
    public BrowserSequencedSet<E> reversed() {
      return set;
    }

    @Override
    public int size() {
      return set.size();
    }

    @Override
    public Iterator<E> iterator() {
      return new HashViews.Keys<>(set.map, true).iterator();
    }

    @Override
    public boolean contains(@Nullable Object element) {
      return set.contains(element);
    }

    @Override
    public boolean remove(@Nullable Object element) {
      return set.remove(element);
    }

    @Override
    public boolean add(E element) {
      return set.add(element);
    }

    @Override
    public void addFirst(E element) {
      set.addLast(element);
    }

    @Override
    public void addLast(E element) {
      set.addFirst(element);
    }
  }
}
