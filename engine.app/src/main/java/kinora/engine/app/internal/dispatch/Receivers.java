package kinora.engine.app.internal.dispatch;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.TreeSet;
import java.util.function.Consumer;
import kinora.engine.api.Registration;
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

  /** A listener or a handler, which receives until it is removed or its scene leaves. */
  final class Receiver<T> implements Registration {
    private final long order = added++;
    private final SceneMessages owner;
    private final Class<T> type;
    private final Consumer<? super T> consumer;
    private boolean active;

    private Receiver(SceneMessages owner, Class<T> type, Consumer<? super T> consumer) {
      this.owner = owner;
      this.type = requireNonNull(type, "type");
      this.consumer = requireNonNull(consumer, "the listener or handler");
    }

    /** Delivers a message of this type, unless an earlier receiver of it has removed this one. */
    void deliver(Object message) {
      if (active) {
        consumer.accept(type.cast(message));
      }
    }

    @Override
    public void remove() {
      active = false;
      setOf(type).remove(this);
      owner.receivers.remove(this);
    }
  }

  <T> Registration add(SceneMessages owner, Class<T> type, Consumer<? super T> consumer) {
    var receiver = new Receiver<T>(owner, type, consumer);
    if (owner.isOpen()) {
      receiver.active = true;
      setOf(type).add(receiver);
      owner.receivers.add(receiver);
    }
    return receiver;
  }

  private NavigableSet<Receiver<?>> setOf(Class<?> type) {
    if (!byType.containsKey(type)) {
      fitting.clear();
    }
    return byType.computeIfAbsent(type, unseen -> new TreeSet<>(EARLIEST_FIRST));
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
