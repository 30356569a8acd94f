package kinora.web.jdk.util;

import java.util.Collection;
import java.util.Map;
import java.util.NoSuchElementException;
import kinora.web.link.Replaces;
import org.jspecify.annotations.Nullable;

/** A hash set in the order of insertion. TeaVM's needs the insides of its own set. */
@Replaces("java.util.LinkedHashSet")
public class BrowserLinkedHashSet<E> extends BrowserHashSet<E> {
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

  public void addFirst(E element) {
    linked().putFirst(element, Boolean.TRUE);
  }

  public void addLast(E element) {
    linked().putLast(element, Boolean.TRUE);
  }

  public E getFirst() {
    return key(linked().firstEntry());
  }

  public E getLast() {
    return key(linked().lastEntry());
  }

  public E removeFirst() {
    return key(linked().pollFirstEntry());
  }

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
}
