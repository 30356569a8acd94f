package kinora.web.jdk.concurrent;

import java.util.AbstractQueue;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Iterator;
import kinora.web.link.Replaces;
import org.jspecify.annotations.Nullable;

@Replaces("java.util.concurrent.ConcurrentLinkedQueue")
class PageQueue<E> extends AbstractQueue<E> {
  private final ArrayDeque<E> items = new ArrayDeque<>();

  PageQueue() {}

  PageQueue(Collection<? extends E> first) {
    items.addAll(first);
  }

  @Override
  public boolean offer(E item) {
    return items.offer(item);
  }

  @Override
  public @Nullable E poll() {
    return items.poll();
  }

  @Override
  public @Nullable E peek() {
    return items.peek();
  }

  @Override
  public int size() {
    return items.size();
  }

  /** Goes over a copy, since the queue may change meanwhile. */
  @Override
  public Iterator<E> iterator() {
    Iterator<E> copy = new ArrayList<>(items).iterator();
    return new Iterator<>() {
      private @Nullable E last;

      @Override
      public boolean hasNext() {
        return copy.hasNext();
      }

      @Override
      public E next() {
        E item = copy.next();
        last = item;
        return item;
      }

      @Override
      public void remove() {
        items.remove(last);
      }
    };
  }
}
