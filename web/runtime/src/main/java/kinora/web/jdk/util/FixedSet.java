package kinora.web.jdk.util;

import java.util.AbstractSet;
import java.util.Collection;
import java.util.Collections;
import java.util.HashSet;
import java.util.Iterator;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import kinora.web.link.Replaces;
import org.jspecify.annotations.Nullable;

/** What {@code Set.of} makes of many elements. TeaVM's fails on the least hash code. */
@Replaces("java.util.TemplateCollections$NElementSet")
final class FixedSet<E> extends AbstractSet<E> {
  private final Set<E> elements;

  FixedSet(E[] given) {
    Set<E> all = new HashSet<>();
    for (E element : given) {
      if (!all.add(Objects.requireNonNull(element))) {
        throw new IllegalArgumentException("duplicate element: " + element);
      }
    }
    elements = Collections.unmodifiableSet(all);
  }

  FixedSet(Collection<E> given) {
    elements = Set.copyOf(given);
  }

  @Override
  public int size() {
    return elements.size();
  }

  @Override
  public boolean contains(@Nullable Object element) {
    return elements.contains(element);
  }

  @Override
  public Iterator<E> iterator() {
    return elements.iterator();
  }

  @Override
  public boolean remove(@Nullable Object element) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean addAll(Collection<? extends E> others) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean removeAll(Collection<?> others) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean retainAll(Collection<?> others) {
    throw new UnsupportedOperationException();
  }

  @Override
  public boolean removeIf(Predicate<? super E> unwanted) {
    throw new UnsupportedOperationException();
  }

  @Override
  public void clear() {
    throw new UnsupportedOperationException();
  }
}
