package kinora.backend.software.internal.shading;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.IntFunction;

/** Follows the steps at which each register is needed, and then shares arrays among them. */
final class Registers {
  private final List<Register> all = new ArrayList<>();

  /** The loops that are open, the outermost first. */
  private final List<OpenLoop> loops = new ArrayList<>();

  private record OpenLoop(int start, List<Register> carried) {}

  void beginLoop(int step) {
    loops.add(new OpenLoop(step, new ArrayList<>()));
  }

  void endLoop(int step) {
    loops
        .remove(loops.size() - 1)
        .carried
        .forEach(register -> register.last = Math.max(register.last, step));
  }

  /** Notes a step that sets or reads a register. One set before a loop is needed all through. */
  void touch(Register register, int step) {
    if (register.isPermanent()) {
      return;
    } else if (register.first < 0) {
      register.first = step;
      all.add(register);
    }
    register.last = Math.max(register.last, step);
    for (OpenLoop loop : loops) {
      if (register.first < loop.start) {
        loop.carried.add(register);
        return;
      }
    }
  }

  /** Comes before a variable's register is touched, which any turn may leave for the next. */
  void hold(Register variable) {
    if (!loops.isEmpty()) {
      touch(variable, loops.get(0).start - 1);
    }
  }

  /** Has a copy's users read its variable instead, if nothing sets that meanwhile. */
  static boolean forward(Register copy, Register variable) {
    int next = -Collections.binarySearch(variable.stores, copy.first) - 1;
    if (next < variable.stores.size() && variable.stores.get(next) < copy.last) {
      return false;
    }
    copy.original = variable;
    variable.last = Math.max(variable.last, copy.last);
    return true;
  }

  /** Gives each register an array, and returns how many different ones that takes. */
  int share(IntFunction<float[]> arrays) {
    all.sort(Comparator.comparingInt(register -> register.first));
    var busy = new PriorityQueue<Register>(Comparator.comparingInt(register -> register.last));
    var free = new ArrayDeque<float[]>();
    int count = 0;
    for (Register register : all) {
      while (!busy.isEmpty()
          && busy.element().last <= register.first
          && busy.element().first < register.first) {
        // The latest is reused first, since it is in the cache.
        free.push(busy.remove().lanes);
      }
      if (register.original == null) {
        register.lanes = free.isEmpty() ? arrays.apply(count++) : free.pop();
        busy.add(register);
      }
    }
    return count;
  }
}
