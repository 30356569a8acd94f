package kinora.web.jdk.concurrent;

import kinora.web.link.Replaces;
import org.jspecify.annotations.Nullable;

@Replaces("java.util.concurrent.atomic.AtomicReferenceArray")
class PageSlots<E> {
  private final @Nullable Object[] items;

  PageSlots(int length) {
    items = new Object[length];
  }

  public int length() {
    return items.length;
  }

  @SuppressWarnings("unchecked") // Only an E is ever stored.
  public @Nullable E get(int index) {
    return (E) items[index];
  }

  public void set(int index, @Nullable E item) {
    items[index] = item;
  }

  public @Nullable E getAndSet(int index, @Nullable E item) {
    E old = get(index);
    set(index, item);
    return old;
  }
}
