package kinora.engine.app.internal.dispatch;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * Listeners or handlers by their type, so that a message costs nothing for those of other types.
 */
final class Receivers {
  private static final Comparator<Receiver<?>> EARLIEST_FIRST =
      Comparator.comparingLong(receiver -> receiver.order);

  private final Map<Class<?>, NavigableSet<Receiver<?>>> byType = new HashMap<>();

  /** For each class of message, the sets of the types that it is of. */
  private final Map<Class<?>, List<NavigableSet<Receiver<?>>>> fitting = new HashMap<>();

  private long added;

  long nextOrder() {
    return added++;
  }

  void add(Receiver<?> receiver) {
    if (!byType.containsKey(receiver.type)) {
      fitting.clear();
    }
    byType.computeIfAbsent(receiver.type, type -> new TreeSet<>(EARLIEST_FIRST)).add(receiver);
  }

  void remove(Receiver<?> receiver) {
    NavigableSet<Receiver<?>> ofType = byType.get(receiver.type);
    if (ofType != null) {
      ofType.remove(receiver);
    }
  }

  /** Returns those that fit a message, the earliest first, in a list of the caller's own. */
  List<Receiver<?>> all(Object message) {
    List<Receiver<?>> all = new ArrayList<>();
    setsFor(message).forEach(all::addAll);
    all.sort(EARLIEST_FIRST);
    return all;
  }

  /** Returns the latest that fits a message. */
  @Nullable Receiver<?> latest(Object message) {
    Receiver<?> latest = null;
    for (NavigableSet<Receiver<?>> set : setsFor(message)) {
      if (!set.isEmpty() && (latest == null || set.last().order > latest.order)) {
        latest = set.last();
      }
    }
    return latest;
  }

  private List<NavigableSet<Receiver<?>>> setsFor(Object message) {
    return fitting.computeIfAbsent(
        message.getClass(),
        kind ->
            byType.entrySet().stream()
                .filter(entry -> entry.getKey().isAssignableFrom(kind))
                .map(Map.Entry::getValue)
                .toList());
  }
}
