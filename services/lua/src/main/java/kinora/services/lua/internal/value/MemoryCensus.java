package kinora.services.lua.internal.value;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Adds up what one script can reach, and empties its weak tables of the rest. It takes time in
 * proportion to what it finds, and does not recurse.
 */
final class MemoryCensus {
  private final int mark;
  private final Deque<Counted> queue = new ArrayDeque<>();
  private final List<Runnable> sweeps = new ArrayList<>();

  /** The values in weak-keyed tables that become reachable if their key does. */
  private final IdentityHashMap<Object, List<Object>> waiting = new IdentityHashMap<>();

  MemoryCensus(int mark) {
    this.mark = mark;
  }

  long take(Memory.Holder holder) {
    Consumer<@Nullable Object> visitor = this::reach;
    holder.forEachRoot(visitor);
    long bytes = holder.fixedSize();
    for (Counted next = queue.poll(); next != null; next = queue.poll()) {
      bytes += next.size();
      if (next instanceof LuaTable table) {
        table.showTo(this);
      } else {
        next.forEachReference(visitor);
      }
      List<Object> released = waiting.isEmpty() ? null : waiting.remove(next);
      if (released != null) {
        released.forEach(visitor);
      }
    }
    sweeps.forEach(Runnable::run);
    return bytes;
  }

  void reach(@Nullable Object value) {
    if (value instanceof Counted counted
        && counted.mark != mark
        && counted.mark != Counted.PERMANENT) {
      counted.mark = mark;
      queue.push(counted);
    }
  }

  /** Reaches a value unless it is one that a weak table may lose. Strings are never lost. */
  void reach(@Nullable Object value, boolean weakly) {
    if (!weakly || value instanceof LuaString) {
      reach(value);
    }
  }

  void reachWithKey(Object value, @Nullable Object weakKey) {
    if (weakKey == null || !isUnreached(weakKey)) {
      reach(value);
    } else if (value instanceof Counted) {
      waiting.computeIfAbsent(weakKey, key -> new ArrayList<>(1)).add(value);
    }
  }

  boolean isUnreached(@Nullable Object value) {
    return value instanceof Reference reference && reference.mark != mark;
  }

  void sweepLater(Runnable sweep) {
    sweeps.add(sweep);
  }
}
