package kinora.backend.software.internal.desktop.vector;

import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import kinora.backend.software.internal.kernel.Kernels;
import kinora.engine.api.internal.desktop.Daemons;

/**
 * Warms the vector kernels that are in demand. Until the optimising compiler has been through it, a
 * vector kernel is far slower than a scalar one. So a thread exercises them, the most used first,
 * and each is put to use once it has been seen to be quick.
 *
 * <p>The state is static because compiled code belongs to the whole JVM. It never shows in a pixel.
 */
public final class Warmup {
  /** A kernel that has drawn fewer pixels, as in most tests, is not worth the compiling. */
  private static final long WORTH_WARMING = 2_000_000;

  /** The compiler drops a request for a method that has not been called for 50 ms. */
  private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(2);

  private static final int NONE = -1;

  /** Read with no lock: a thread that sees an entry late draws with a scalar kernel meanwhile. */
  private static final State[] states = new State[Kernel.MOST];

  /** The pixels that each scalar kernel has drawn. Its lock also guards the two fields below. */
  private static final long[] demand = new long[Kernel.MOST];

  private static final boolean[] begun = new boolean[Kernel.MOST];
  private static boolean running;

  static {
    Arrays.fill(states, State.COLD);
  }

  enum State {
    COLD,
    WARM,
    /** The vector kernel never became quick, so the scalar one stays. */
    USELESS
  }

  private Warmup() {}

  /** Returns the vector kernels, unless this JVM lacks the Vector API or has changed it. */
  public static Optional<Kernels> vector() {
    try {
      return Lanes.STEP >= 4 ? Optional.of(new KernelRota().next()) : Optional.empty();
    } catch (LinkageError absent) {
      return Optional.empty();
    }
  }

  static State state(int kernel) {
    return states[kernel];
  }

  /** Counts pixels that a scalar kernel has drawn, and starts warming when they are enough. */
  static void want(int kernel, long pixels) {
    synchronized (demand) {
      demand[kernel] += pixels;
      if (!running && mostWanted() != NONE) {
        Daemons.start("kinora-warmup", Warmup::warm);
        running = true;
      }
    }
  }

  /** Waits until a kernel is warm or of no use. */
  static void await(int kernel) {
    want(kernel, WORTH_WARMING);
    while (true) {
      synchronized (demand) {
        if (state(kernel) != State.COLD) {
          return;
        }
      }
      LockSupport.parkNanos(PAUSE);
    }
  }

  private static void warm() {
    boolean finished = false;
    try {
      finished = vector().isPresent() && meetDemand();
    } catch (LinkageError e) {
      System.getLogger(Warmup.class.getName())
          .log(Level.WARNING, "This JDK's Vector API has changed, so drawing is slower: " + e);
    } finally {
      if (!finished) {
        giveUp();
      }
    }
  }

  /**
   * Exercises one kernel hard while the compiler works on those before it. Returns false if the JVM
   * turns out to compile none.
   */
  private static boolean meetDemand() {
    var calls = new WarmupCalls();
    if (!Lanes.INFERS_TYPES) {
      calls.introduce(new KernelRota().next());
    }
    List<WarmupTrial> trials = new ArrayList<>();
    while (true) {
      if (trials.isEmpty() || !trials.get(trials.size() - 1).isEager()) {
        int next = begin(trials.isEmpty());
        if (next != NONE) {
          trials.add(new WarmupTrial(next, calls));
        } else if (trials.isEmpty()) {
          return true;
        } else {
          LockSupport.parkNanos(PAUSE);
        }
      }
      for (int i = trials.size() - 1; i >= 0; i--) {
        WarmupTrial trial = trials.get(i);
        if (trial.isQuick()) {
          settle(trials.remove(i).kernel, State.WARM);
        } else if (trial.isHopeless()) {
          if (!Arrays.asList(states).contains(State.WARM)) {
            return false;
          }
          settle(trials.remove(i).kernel, State.USELESS);
        }
      }
    }
  }

  /** Takes the next kernel to warm. If there is none, an idle thread must end. */
  private static int begin(boolean idle) {
    synchronized (demand) {
      int next = mostWanted();
      if (next != NONE) {
        begun[next] = true;
      }
      running = next != NONE || !idle;
      return next;
    }
  }

  private static int mostWanted() {
    int most = NONE;
    long pixels = WORTH_WARMING;
    for (int i = 0; i < Kernel.MOST; i++) {
      if (!begun[i] && demand[i] >= pixels) {
        most = i;
        pixels = demand[i];
      }
    }
    return most;
  }

  private static void settle(int kernel, State state) {
    synchronized (demand) {
      states[kernel] = state;
    }
  }

  private static void giveUp() {
    for (int kernel = 0; kernel < Kernel.MOST; kernel++) {
      if (state(kernel) == State.COLD) {
        settle(kernel, State.USELESS);
      }
    }
  }
}
