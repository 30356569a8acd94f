package kinora.web.jdk.util;

import java.io.Serializable;
import java.util.AbstractSet;
import java.util.Collection;
import java.util.Iterator;
import kinora.web.link.Replaces;
import org.jspecify.annotations.Nullable;

/** A hash set that starts at the JVM's capacity, on which its order depends. */
@Replaces("java.util.HashSet")
public class BrowserHashSet<E> extends AbstractSet<E> implements Cloneable, Serializable {
  private static final long serialVersionUID = 1;

  BrowserHashMap<E, Boolean> map;

  public BrowserHashSet() {
    this(new BrowserHashMap<>());
  }

  public BrowserHashSet(int capacity) {
    this(new BrowserHashMap<>(capacity));
  }

  public BrowserHashSet(int capacity, float loadFactor) {
    this(new BrowserHashMap<>(capacity, loadFactor));
  }

  @SuppressWarnings("this-escape")
  public BrowserHashSet(Collection<? extends E> elements) {
    this(Math.max(16, (int) ((float) elements.size() / BrowserHashMap.LOAD_FACTOR) + 1));
    addAll(elements);
  }

  BrowserHashSet(BrowserHashMap<E, Boolean> map) {
    this.map = map;
  }

  public static <E> BrowserHashSet<E> newHashSet(int count) {
    return new BrowserHashSet<>(BrowserHashMap.capacityFor(count));
  }

  @Override
  public int size() {
    return map.size();
  }

  @Override
  public boolean contains(@Nullable Object element) {
    return map.containsKey(element);
  }

  @Override
  public boolean add(E element) {
    return map.put(element, Boolean.TRUE) == null;
  }

  @Override
  public boolean remove(@Nullable Object element) {
    return map.remove(element) != null;
  }

  @Override
  public void clear() {
    map.clear();
  }

  @Override
  public Iterator<E> iterator() {
    return map.keySet().iterator();
  }

  @Override
  @SuppressWarnings("unchecked")
  public Object clone() {
    try {
      var copy = (BrowserHashSet<E>) super.clone();
      copy.map = (BrowserHashMap<E, Boolean>) map.clone();
      return copy;
    } catch (CloneNotSupportedException e) {
      throw new AssertionError(e);
    }
  }
}
