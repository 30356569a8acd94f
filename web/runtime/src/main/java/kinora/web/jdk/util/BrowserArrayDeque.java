package kinora.web.jdk.util;

import java.util.AbstractCollection;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Deque;
import java.util.Iterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import kinora.web.link.Replaces;
import org.jspecify.annotations.Nullable;

/** A deque in a ring. TeaVM's skips elements after its iterator has removed one. */
@Replaces("java.util.ArrayDeque")
public class BrowserArrayDeque<E> extends AbstractCollection<E> implements Deque<E>, Cloneable {
  /** Its length is a power of two. */
  private @Nullable Object[] ring;

  private int head;
  private int size;

  public BrowserArrayDeque() {
    this(16);
  }

  public BrowserArrayDeque(int capacity) {
    ring = new Object[Integer.highestOneBit(Math.max(1, Math.min(1 << 29, capacity - 1))) << 1];
  }

  @SuppressWarnings("this-escape")
  public BrowserArrayDeque(Collection<? extends E> elements) {
    this(elements.size());
    addAll(elements);
  }

  @Override
  public int size() {
    return size;
  }

  @Override
  public void addFirst(E element) {
    makeRoomFor(element);
    head = slot(-1);
    ring[head] = element;
    size++;
  }

  @Override
  public void addLast(E element) {
    makeRoomFor(element);
    ring[slot(size++)] = element;
  }

  @Override
  public @Nullable E peekFirst() {
    return size == 0 ? null : at(0);
  }

  @Override
  public @Nullable E peekLast() {
    return size == 0 ? null : at(size - 1);
  }

  @Override
  public @Nullable E pollFirst() {
    return size == 0 ? null : removeAt(0);
  }

  @Override
  public @Nullable E pollLast() {
    return size == 0 ? null : removeAt(size - 1);
  }

  @Override
  public boolean removeFirstOccurrence(@Nullable Object element) {
    return remove(element);
  }

  @Override
  public boolean removeLastOccurrence(@Nullable Object element) {
    for (int index = size - 1; index >= 0; index--) {
      if (at(index).equals(element)) {
        removeAt(index);
        return true;
      }
    }
    return false;
  }

  @Override
  public void clear() {
    while (size > 0) {
      ring[slot(--size)] = null;
    }
  }

  @Override
  public Iterator<E> iterator() {
    return new Cursor(false);
  }

  @Override
  public Iterator<E> descendingIterator() {
    return new Cursor(true);
  }

  @Override
  public BrowserArrayDeque<E> clone() {
    return new BrowserArrayDeque<>(this);
  }

  @Override
  public boolean add(E element) {
    return offerLast(element);
  }

  @Override
  public boolean offer(E element) {
    return offerLast(element);
  }

  @Override
  public boolean offerFirst(E element) {
    addFirst(element);
    return true;
  }

  @Override
  public boolean offerLast(E element) {
    addLast(element);
    return true;
  }

  @Override
  public void push(E element) {
    addFirst(element);
  }

  @Override
  public @Nullable E peek() {
    return peekFirst();
  }

  @Override
  public @Nullable E poll() {
    return pollFirst();
  }

  @Override
  public E element() {
    return getFirst();
  }

  @Override
  public E getFirst() {
    return present(peekFirst());
  }

  @Override
  public E getLast() {
    return present(peekLast());
  }

  @Override
  public E pop() {
    return removeFirst();
  }

  @Override
  public E remove() {
    return removeFirst();
  }

  @Override
  public E removeFirst() {
    return present(pollFirst());
  }

  @Override
  public E removeLast() {
    return present(pollLast());
  }

  private E present(@Nullable E element) {
    if (element == null) {
      throw new NoSuchElementException();
    }
    return element;
  }

  private int slot(int index) {
    return (head + index) & (ring.length - 1);
  }

  @SuppressWarnings("unchecked")
  private E at(int index) {
    return present((E) ring[slot(index)]);
  }

  /** Closes the gap from the nearer end. */
  private E removeAt(int index) {
    E element = at(index);
    int end = index < size / 2 ? 0 : size - 1;
    int step = end == 0 ? -1 : 1;
    for (int i = index; i != end; i += step) {
      ring[slot(i)] = ring[slot(i + step)];
    }
    ring[slot(end)] = null;
    head = end == 0 ? slot(1) : head;
    size--;
    return element;
  }

  private void makeRoomFor(E element) {
    Objects.requireNonNull(element);
    if (size == ring.length) {
      @Nullable Object[] wider = new Object[2 * size];
      for (int i = 0; i < size; i++) {
        wider[i] = ring[slot(i)];
      }
      ring = wider;
      head = 0;
    }
  }

  private final class Cursor implements Iterator<E> {
    private final boolean descending;
    private int left = size;
    private int knownSize = size;
    private int current = -1;

    Cursor(boolean descending) {
      this.descending = descending;
    }

    @Override
    public boolean hasNext() {
      return left > 0;
    }

    @Override
    public E next() {
      if (left == 0) {
        throw new NoSuchElementException();
      }
      // As on the JVM, elements that are added at the far end meanwhile are passed over.
      if (size < knownSize) {
        throw new ConcurrentModificationException();
      }
      current = descending ? size - knownSize + left - 1 : knownSize - left;
      left--;
      return at(current);
    }

    @Override
    public void remove() {
      if (current < 0) {
        throw new IllegalStateException();
      }
      removeAt(current);
      knownSize--;
      current = -1;
    }
  }
}
