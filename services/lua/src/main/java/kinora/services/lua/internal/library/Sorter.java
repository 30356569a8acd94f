package kinora.services.lua.internal.library;

import java.util.ArrayDeque;
import java.util.Deque;
import kinora.services.lua.internal.machine.Callable;
import kinora.services.lua.internal.machine.Machine;
import kinora.services.lua.internal.machine.ValueLists;
import kinora.services.lua.internal.value.LuaError;
import kinora.services.lua.internal.value.LuaTable;
import kinora.services.lua.internal.value.Meter;
import kinora.services.lua.internal.value.Types;
import org.jspecify.annotations.Nullable;

/**
 * Quicksort around the median of three. It makes the same comparisons and swaps as Lua 5.2, so
 * items that tie end up in the same order.
 */
final class Sorter {
  private final Machine machine;
  private final Meter meter;
  private final LuaTable list;
  private final @Nullable Callable order;
  private int comparisons;

  Sorter(Machine machine, LuaTable list, @Nullable Callable order) {
    this.machine = machine;
    this.meter = machine.meter;
    this.list = list;
    this.order = order;
  }

  /** Sorts a range. Waiting ranges are kept off the Java stack, since an order may sort too. */
  void sort(long first, long last) {
    Deque<long[]> waiting = new ArrayDeque<>();
    for (long[] range = {first, last}; range != null; range = waiting.poll()) {
      long low = range[0];
      long high = range[1];
      if (low < high && !sortSamples(low, high)) {
        long pivot = partition(low, high);
        long[] below = {low, pivot - 1};
        long[] above = {pivot + 1, high};
        boolean belowFirst = pivot - low < high - pivot;
        waiting.push(belowFirst ? above : below);
        waiting.push(belowFirst ? below : above);
      }
    }
  }

  /** Orders the first, middle and last items, and returns whether those were all. */
  private boolean sortSamples(long low, long high) {
    if (less(item(high), item(low))) {
      swap(low, high);
    }
    if (high - low > 1) {
      long middle = (low + high) / 2;
      if (less(item(middle), item(low))) {
        swap(middle, low);
      } else if (less(item(high), item(middle))) {
        swap(middle, high);
      }
    }
    return high - low <= 2;
  }

  /** Splits a range around its middle item, and returns where that item ends up. */
  private long partition(long low, long high) {
    Object pivot = item((low + high) / 2);
    swap((low + high) / 2, high - 1);
    long up = low;
    long down = high - 1;
    while (true) {
      while (less(item(++up), pivot)) {
        checkOrder(up < high);
      }
      while (less(pivot, item(--down))) {
        checkOrder(down > low);
      }
      if (down < up) {
        swap(high - 1, up);
        return up;
      }
      swap(up, down);
    }
  }

  private static void checkOrder(boolean inRange) {
    if (!inRange) {
      throw LuaError.ofCaller("invalid order function for sorting");
    }
  }

  private boolean less(@Nullable Object a, @Nullable Object b) {
    meter.charge(++comparisons & 1);
    return order == null
        ? machine.operations.less(a, b)
        : Types.isTrue(ValueLists.first(machine.call(order, ValueLists.of(a, b))));
  }

  private @Nullable Object item(long index) {
    return list.item(index, meter);
  }

  private void swap(long a, long b) {
    Object first = item(a);
    list.setItem(a, item(b), meter);
    list.setItem(b, first, meter);
  }
}
