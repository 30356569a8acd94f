package kinora.web.jdk.util;

import java.util.Collection;
import java.util.Comparator;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.SortedSet;
import kinora.web.link.Replaces;
import org.jspecify.annotations.Nullable;

/** A sorted set. TeaVM's ignores whether the ends of a subset are included. */
@Replaces("java.util.TreeSet")
public class BrowserTreeSet<E> extends TreeKeys<E, Boolean> implements Cloneable {
  public BrowserTreeSet() {
    super(new BrowserTreeMap<>());
  }

  public BrowserTreeSet(@Nullable Comparator<? super E> comparator) {
    super(new BrowserTreeMap<>(comparator));
  }

  @SuppressWarnings("this-escape")
  public BrowserTreeSet(Collection<? extends E> elements) {
    this();
    addAll(elements);
  }

  @SuppressWarnings("this-escape")
  public BrowserTreeSet(SortedSet<E> elements) {
    this(elements.comparator());
    addAll(elements);
  }

  private BrowserTreeSet(NavigableMap<E, Boolean> view) {
    super(view);
  }

  @Override
  public boolean add(E element) {
    return map.put(element, Boolean.TRUE) == null;
  }

  @Override
  public Object clone() {
    return new BrowserTreeSet<>(this);
  }

  @Override
  final NavigableSet<E> over(NavigableMap<E, Boolean> view) {
    return new BrowserTreeSet<>(view);
  }
}
