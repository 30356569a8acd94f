package kinora.services.lua.internal.library;

import kinora.services.lua.internal.value.LuaError;
import kinora.services.lua.internal.value.LuaString;
import kinora.services.lua.internal.value.Meter;
import org.jspecify.annotations.Nullable;

/** The parts of a subject that a pattern's parentheses have matched so far. */
final class Captures {
  private static final int MOST = 32;
  private static final int OPEN = -1;
  private static final int POSITION = -2;

  private final LuaString subject;
  private final Meter meter;
  private final int[] starts = new int[MOST];
  private final int[] ends = new int[MOST];
  private int count;

  Captures(LuaString subject, Meter meter) {
    this.subject = subject;
    this.meter = meter;
  }

  int count() {
    return count;
  }

  void clear() {
    count = 0;
  }

  void open(int start, boolean onlyPosition) {
    if (count == MOST) {
      throw LuaError.ofCaller("too many captures");
    }
    starts[count] = start;
    ends[count++] = onlyPosition ? POSITION : OPEN;
  }

  void dropLast() {
    count--;
  }

  /** Closes the innermost open capture, and returns its index. */
  int close(int end) {
    for (int i = count - 1; i >= 0; i--) {
      if (ends[i] == OPEN) {
        ends[i] = end;
        return i;
      }
    }
    throw LuaError.ofCaller("invalid pattern capture");
  }

  void reopen(int index) {
    ends[index] = OPEN;
  }

  /** Returns where a repeat of a capture at a position ends, or -1 if there is none. */
  int matchAgain(int index, int at) {
    if (index < 0 || index >= count || ends[index] == OPEN) {
      throw LuaError.ofCaller("invalid capture index %" + (index + 1));
    } else if (ends[index] == POSITION) {
      return -1;
    }
    int length = ends[index] - starts[index];
    int common = subject.commonLength(at, subject, starts[index], length);
    meter.chargeBytes(common);
    return common == length ? at + length : -1;
  }

  /** Returns a capture. If the pattern has none, the first is the whole match. */
  Object get(int index, int start, int end) {
    if (index == 0 && count == 0) {
      return subject.slice(start, end, meter);
    } else if (index >= count) {
      throw LuaError.ofCaller("invalid capture index");
    } else if (ends[index] == OPEN) {
      throw LuaError.ofCaller("unfinished capture");
    }
    return ends[index] == POSITION
        ? (Object) (starts[index] + 1.0)
        : subject.slice(starts[index], ends[index], meter);
  }

  /** Returns every capture, or the whole match if there are none. */
  @Nullable Object[] all(int start, int end) {
    @Nullable Object[] all = new Object[Math.max(1, count)];
    long held = meter.held();
    for (int i = 0; i < all.length; i++) {
      all[i] = get(i, start, end);
      meter.hold(all[i] instanceof LuaString text ? text.length() : 0);
    }
    meter.releaseTo(held);
    return all;
  }
}
