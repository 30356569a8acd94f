package kinora.web.jdk.util;

import java.io.Serializable;
import java.util.AbstractSequentialList;
import java.util.ArrayList;
import java.util.Collection;
import java.util.ConcurrentModificationException;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.ListIterator;
import java.util.NoSuchElementException;
import java.util.Objects;
import kinora.web.link.Replaces;
import org.jspecify.annotations.Nullable;

/** A linked list, or a reversed view of one. TeaVM's iterator loses its place at a change. */
@Replaces("java.util.LinkedList")
public class BrowserLinkedList<E> extends AbstractSequentialList<E>
    implements Deque<E>, Cloneable, Serializable {
  private static final long serialVersionUID = 1;

  private final transient Ends<E> ends;
  private final boolean backward;

  private static class Link<E> {
    Link<E> left = this;
    Link<E> right = this;
  }

  private static final class Item<E> extends Link<E> {
    E element;

    Item(E element) {
      this.element = element;
    }
  }

  /** The link that closes the ring. */
  private static final class Ends<E> extends Link<E> {
    int size;
    int changes;
  }

  public BrowserLinkedList() {
    this(new Ends<>(), false);
  }

  @SuppressWarnings("this-escape")
  public BrowserLinkedList(Collection<? extends E> elements) {
    this();
    addAll(elements);
  }

  private BrowserLinkedList(Ends<E> ends, boolean backward) {
    this.ends = ends;
    this.backward = backward;
  }

  public BrowserLinkedList<E> reversed() {
    return new BrowserLinkedList<>(ends, !backward);
  }

  @Override
  public int size() {
    return ends.size;
  }

  @Override
  public ListIterator<E> listIterator(int index) {
    Objects.checkIndex(index, ends.size + 1);
    Link<E> next = index < ends.size / 2 ? after(ends) : ends;
    for (int i = next == ends ? ends.size : 0; i != index; i += i < index ? 1 : -1) {
      next = i < index ? after(next) : before(next);
    }
    return new Cursor(next, index);
  }

  @Override
  public Iterator<E> descendingIterator() {
    return reversed().iterator();
  }

  @Override
  public boolean add(E element) {
    insertBefore(ends, element);
    return true;
  }

  @Override
  public boolean addAll(Collection<? extends E> elements) {
    return addAll(ends.size, elements);
  }

  @Override
  public boolean addAll(int index, Collection<? extends E> elements) {
    ListIterator<E> place = listIterator(index);
    List<E> copy = new ArrayList<>(elements);
    copy.forEach(place::add);
    return !copy.isEmpty();
  }

  @Override
  public void addFirst(E element) {
    insertBefore(after(ends), element);
  }

  @Override
  public void addLast(E element) {
    insertBefore(ends, element);
  }

  @Override
  public E getFirst() {
    return item(after(ends)).element;
  }

  @Override
  public E getLast() {
    return item(before(ends)).element;
  }

  @Override
  public E removeFirst() {
    return unlink(item(after(ends)));
  }

  @Override
  public E removeLast() {
    return unlink(item(before(ends)));
  }

  @Override
  public @Nullable E peekFirst() {
    return ends.size == 0 ? null : getFirst();
  }

  @Override
  public @Nullable E peekLast() {
    return ends.size == 0 ? null : getLast();
  }

  @Override
  public @Nullable E pollFirst() {
    return ends.size == 0 ? null : removeFirst();
  }

  @Override
  public @Nullable E pollLast() {
    return ends.size == 0 ? null : removeLast();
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
  public E pop() {
    return removeFirst();
  }

  @Override
  public E remove() {
    return removeFirst();
  }

  @Override
  public void push(E element) {
    addFirst(element);
  }

  @Override
  public boolean offer(E element) {
    return add(element);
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
  public boolean removeFirstOccurrence(@Nullable Object element) {
    return remove(element);
  }

  @Override
  public boolean removeLastOccurrence(@Nullable Object element) {
    return reversed().remove(element);
  }

  @Override
  public void clear() {
    ends.left = ends;
    ends.right = ends;
    changed(-ends.size);
  }

  @Override
  public Object clone() {
    return new BrowserLinkedList<>(this);
  }

  private Link<E> after(Link<E> link) {
    return backward ? link.left : link.right;
  }

  private Link<E> before(Link<E> link) {
    return backward ? link.right : link.left;
  }

  private Item<E> item(Link<E> link) {
    if (link instanceof Item<E> item) {
      return item;
    }
    throw new NoSuchElementException();
  }

  private void insertBefore(Link<E> next, E element) {
    var item = new Item<>(element);
    item.left = backward ? next : next.left;
    item.right = item.left.right;
    item.left.right = item;
    item.right.left = item;
    changed(1);
  }

  private E unlink(Item<E> item) {
    item.left.right = item.right;
    item.right.left = item.left;
    changed(-1);
    return item.element;
  }

  private void changed(int growth) {
    ends.size += growth;
    ends.changes++;
    modCount++;
  }

  private final class Cursor implements ListIterator<E> {
    private Link<E> next;
    private int index;
    private @Nullable Item<E> current;
    private int changes = ends.changes;

    Cursor(Link<E> next, int index) {
      this.next = next;
      this.index = index;
    }

    @Override
    public boolean hasNext() {
      return index < ends.size;
    }

    @Override
    public boolean hasPrevious() {
      return index > 0;
    }

    @Override
    public int nextIndex() {
      return index;
    }

    @Override
    public int previousIndex() {
      return index - 1;
    }

    @Override
    public E next() {
      requireFresh();
      current = item(next);
      next = after(next);
      index++;
      return current.element;
    }

    @Override
    public E previous() {
      requireFresh();
      current = item(before(next));
      next = current;
      index--;
      return current.element;
    }

    @Override
    public void set(E element) {
      current().element = element;
    }

    @Override
    public void add(E element) {
      requireFresh();
      insertBefore(next, element);
      index++;
      current = null;
      changes = ends.changes;
    }

    @Override
    public void remove() {
      Item<E> item = current();
      if (item == next) {
        next = after(item);
      } else {
        index--;
      }
      unlink(item);
      current = null;
      changes = ends.changes;
    }

    private Item<E> current() {
      requireFresh();
      if (current == null) {
        throw new IllegalStateException();
      }
      return current;
    }

    private void requireFresh() {
      if (changes != ends.changes) {
        throw new ConcurrentModificationException();
      }
    }
  }
}
