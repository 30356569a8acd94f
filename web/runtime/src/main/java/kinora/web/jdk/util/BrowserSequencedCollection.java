package kinora.web.jdk.util;

import java.util.Collection;
import kinora.web.link.Replaces;

/** Java 21's interface, under a name that classes compiled for Java 17 can implement. */
@Replaces("java.util.SequencedCollection")
public interface BrowserSequencedCollection<E> extends Collection<E> {
  BrowserSequencedCollection<E> reversed();

  default void addFirst(E element) {
    throw new UnsupportedOperationException();
  }

  default void addLast(E element) {
    throw new UnsupportedOperationException();
  }

  default E getFirst() {
    return iterator().next();
  }

  default E getLast() {
    return reversed().iterator().next();
  }

  default E removeFirst() {
    return SequencedViews.takeNext(iterator());
  }

  default E removeLast() {
    return SequencedViews.takeNext(reversed().iterator());
  }
}
