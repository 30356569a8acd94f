package kinora.engine.app.internal.choreography;

import static java.util.Objects.requireNonNull;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An immutable list that gives a longer one in constant time. It is laid out when first read. */
public final class GrowingList<T> extends AbstractList<T> {
  private record Link<T>(T item, @Nullable Link<T> before) {}

  private final @Nullable Link<T> last;
  private final int size;
  private volatile @Nullable List<T> items;

  private GrowingList(@Nullable Link<T> last, int size) {
    this.last = last;
    this.size = size;
  }

  public static <T> GrowingList<T> empty() {
    return new GrowingList<>(null, 0);
  }

  public GrowingList<T> with(T item) {
    return new GrowingList<>(new Link<>(requireNonNull(item), last), size + 1);
  }

  @Override
  public T get(int index) {
    List<T> all = items;
    if (all == null) {
      all = new ArrayList<>(size);
      for (Link<T> link = last; link != null; link = link.before) {
        all.add(link.item);
      }
      Collections.reverse(all);
      items = all;
    }
    return all.get(index);
  }

  @Override
  public int size() {
    return size;
  }
}
