package kinora.web.jdk.util;

import java.util.AbstractQueue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.ConcurrentModificationException;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.SortedSet;
import java.util.function.Predicate;
import kinora.web.link.Replaces;
import org.jspecify.annotations.Nullable;

/** A binary heap that settles ties as the JVM's does, so that a search finds the same path. */
@Replaces("java.util.PriorityQueue")
public class BrowserPriorityQueue<E> extends AbstractQueue<E> {
  private final ArrayList<E> heap;
  private final @Nullable Comparator<? super E> comparator;
  private int changes;

  public BrowserPriorityQueue() {
    this(11, null);
  }

  public BrowserPriorityQueue(int capacity) {
    this(capacity, null);
  }

  public BrowserPriorityQueue(@Nullable Comparator<? super E> comparator) {
    this(11, comparator);
  }

  public BrowserPriorityQueue(int capacity, @Nullable Comparator<? super E> comparator) {
    if (capacity < 1) {
      throw new IllegalArgumentException(
          "The capacity is " + capacity + ", but must be at least 1.");
    }
    this.heap = new ArrayList<>(capacity);
    this.comparator = comparator;
  }

  public BrowserPriorityQueue(BrowserPriorityQueue<? extends E> elements) {
    this((Collection<? extends E>) elements);
  }

  public BrowserPriorityQueue(SortedSet<? extends E> elements) {
    this((Collection<? extends E>) elements);
  }

  @SuppressWarnings("unchecked")
  public BrowserPriorityQueue(Collection<? extends E> elements) {
    heap = new ArrayList<>(elements);
    heap.forEach(Objects::requireNonNull);
    if (elements instanceof SortedSet<?> set) {
      comparator = (Comparator<? super E>) set.comparator();
    } else if (elements instanceof BrowserPriorityQueue<?> queue) {
      comparator = (Comparator<? super E>) queue.comparator;
    } else {
      comparator = null;
    }
    rebuild();
  }

  public @Nullable Comparator<? super E> comparator() {
    return comparator;
  }

  @Override
  public int size() {
    return heap.size();
  }

  @Override
  public boolean offer(E element) {
    heap.add(Objects.requireNonNull(element));
    changes++;
    raise(heap.size() - 1, element);
    return true;
  }

  @Override
  public @Nullable E peek() {
    return heap.isEmpty() ? null : heap.get(0);
  }

  @Override
  public @Nullable E poll() {
    E least = peek();
    if (least != null) {
      removeAt(0);
    }
    return least;
  }

  @Override
  public boolean remove(@Nullable Object element) {
    int index = heap.indexOf(element);
    if (index >= 0) {
      removeAt(index);
    }
    return index >= 0;
  }

  @Override
  public boolean removeIf(Predicate<? super E> unwanted) {
    boolean any = heap.removeIf(unwanted);
    if (any) {
      changes++;
      rebuild();
    }
    return any;
  }

  @Override
  public boolean removeAll(Collection<?> unwanted) {
    return removeIf(unwanted::contains);
  }

  @Override
  public boolean retainAll(Collection<?> wanted) {
    return removeIf(element -> !wanted.contains(element));
  }

  @Override
  public void clear() {
    changes++;
    heap.clear();
  }

  @Override
  public Iterator<E> iterator() {
    return new Cursor();
  }

  /** Fills a place with the last element, and returns that if it rose above the place. */
  private @Nullable E removeAt(int index) {
    changes++;
    E last = heap.remove(heap.size() - 1);
    return index < heap.size() && sink(index, last) == index && raise(index, last) < index
        ? last
        : null;
  }

  private void rebuild() {
    for (int index = heap.size() / 2 - 1; index >= 0; index--) {
      sink(index, heap.get(index));
    }
  }

  private int raise(int from, E element) {
    int at = from;
    for (; at > 0 && compare(element, heap.get((at - 1) / 2)) < 0; at = (at - 1) / 2) {
      heap.set(at, heap.get((at - 1) / 2));
    }
    heap.set(at, element);
    return at;
  }

  private int sink(int from, E element) {
    int at = from;
    while (at < heap.size() / 2) {
      int child = 2 * at + 1;
      if (child + 1 < heap.size() && compare(heap.get(child), heap.get(child + 1)) > 0) {
        child++;
      }
      if (compare(element, heap.get(child)) <= 0) {
        break;
      }
      heap.set(at, heap.get(child));
      at = child;
    }
    heap.set(at, element);
    return at;
  }

  @SuppressWarnings("unchecked")
  private int compare(E a, E b) {
    return comparator == null ? ((Comparable<? super E>) a).compareTo(b) : comparator.compare(a, b);
  }

  private final class Cursor implements Iterator<E> {
    /** Elements that a removal moved behind the cursor. They come last. */
    private final List<E> overtaken = new ArrayList<>(0);

    private int next;
    private int knownChanges = changes;
    private @Nullable E current;
    private boolean late;

    @Override
    public boolean hasNext() {
      return next < heap.size() || !overtaken.isEmpty();
    }

    @Override
    public E next() {
      requireFresh();
      if (!hasNext()) {
        throw new NoSuchElementException();
      }
      late = next >= heap.size();
      current = late ? overtaken.remove(0) : heap.get(next++);
      return current;
    }

    @Override
    @SuppressWarnings("ReferenceEquality") // Equal elements may stand elsewhere.
    public void remove() {
      requireFresh();
      if (current == null) {
        throw new IllegalStateException();
      }
      if (late) {
        int index = 0;
        while (heap.get(index) != current) {
          index++;
        }
        removeAt(index);
      } else {
        E risen = removeAt(next - 1);
        if (risen == null) {
          next--;
        } else {
          overtaken.add(risen);
        }
      }
      current = null;
      knownChanges = changes;
    }

    private void requireFresh() {
      if (knownChanges != changes) {
        throw new ConcurrentModificationException();
      }
    }
  }
}
