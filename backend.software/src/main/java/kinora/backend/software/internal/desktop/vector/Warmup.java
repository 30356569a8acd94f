package kinora.backend.software.internal.desktop.vector;

import java.lang.System.Logger.Level;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import kinora.backend.software.internal.kernel.Kernels;
import kinora.engine.api.internal.desktop.Daemons;

/**
 * Hands out the kernels that are fastest now. Until the optimising compiler has been through it, a
 * vector kernel is far slower than a scalar one. So frames are drawn with the scalar kernels while
 * a thread exercises the vector ones, and each family is put to use once it has been seen to be
 * quick.
 *
 * <p>The state is static because compiled code belongs to the whole JVM. It never shows in a pixel.
 */
public final class Warmup {
  /** A JVM that has not compiled one family in this time is not going to. */
  private static final long PATIENCE = TimeUnit.SECONDS.toNanos(30);

  /** The compiler drops a request for a method that has not been called for 50 ms. */
  private static final long PAUSE = TimeUnit.MILLISECONDS.toNanos(4);

  private static final int CALLS = 4;

  /** About enough rounds for the JVM to ask for a compilation. Later ones only wait for it. */
  private static final int EAGER_ROUNDS = 220;

  /** Enough rounds to get a scalar kernel out of the interpreter. */
  private static final int SCALAR_ROUNDS = 100;

  /** The families that effects and meshes need come last, and most games do without them. */
  private static final int PLAIN = Family.CONVOLVER.ordinal();

  private static final int ALL = Family.values().length;

  private static final AtomicInteger requested = new AtomicInteger();
  private static volatile Kernels best = Kernels.SCALAR;
  private static int tried;

  /** The families, in the order that a game is likely to need them. */
  enum Family {
    COMPOSITOR,
    COVERAGE,
    SAMPLER,
    BLENDER,
    CONVOLVER,
    SHADER
  }

  private Warmup() {}

  /** Returns the vector kernels, unless this JVM lacks the Vector API or has changed it. */
  public static Optional<Kernels> vector() {
    try {
      var kernels =
          new Kernels(
              new VectorCompositor(),
              new VectorCoverage(),
              new VectorSampler(),
              new VectorBlender(),
              new VectorConvolver(),
              new VectorShader());
      return Lanes.STEP >= 4 ? Optional.of(kernels) : Optional.empty();
    } catch (LinkageError absent) {
      return Optional.empty();
    }
  }

  /** Returns the kernels to draw the next frame with. */
  public static Kernels best() {
    return best;
  }

  /**
   * Starts to warm the vector kernels in the background, unless that has been done.
   *
   * @param rich whether to include those of effects and meshes
   */
  public static void start(boolean rich) {
    int families = rich ? ALL : PLAIN;
    if (requested.getAndAccumulate(families, Math::max) < families) {
      Daemons.start("kinora-warmup", () -> warm(families));
    }
  }

  /** As {@link #start}, but waits until they are in use or of no use, and returns the best. */
  public static Kernels finish(boolean rich) {
    warm(rich ? ALL : PLAIN);
    return best;
  }

  private static synchronized void warm(int families) {
    try {
      if (tried < families) {
        vector().ifPresent(vector -> adopt(vector, families));
        tried = Math.max(tried, families);
      }
    } catch (LinkageError e) {
      tried = ALL;
      System.getLogger(Warmup.class.getName())
          .log(Level.WARNING, "This JDK's Vector API has changed, so drawing is slower: " + e);
    }
  }

  private static void adopt(Kernels vector, int families) {
    if (tried == 0) {
      introduce(vector);
    }
    while (tried < families) {
      Family family = Family.values()[tried++];
      if (becomeQuick(new WarmupCalls().of(family), vector)) {
        best = bestWith(family, vector);
      } else if (family == Family.COMPOSITOR) {
        tried = ALL;
      }
    }
  }

  /** Returns the best kernels with one family taken from others. */
  private static Kernels bestWith(Family family, Kernels other) {
    return new Kernels(
        (family == Family.COMPOSITOR ? other : best).compositor(),
        (family == Family.COVERAGE ? other : best).coverage(),
        (family == Family.SAMPLER ? other : best).sampler(),
        (family == Family.BLENDER ? other : best).blender(),
        (family == Family.CONVOLVER ? other : best).convolver(),
        (family == Family.SHADER ? other : best).shader());
  }

  /**
   * Shows the Vector API's shared methods every kind of vector before they are compiled. JDK 17
   * counts each later surprise against the kernels that inline them, and boxes the larger ones.
   */
  private static void introduce(Kernels vector) {
    var drills = new WarmupCalls();
    for (int round = 0; round < CALLS; round++) {
      for (Family family : List.of(Family.COVERAGE, Family.SAMPLER, Family.COMPOSITOR)) {
        drills.of(family).forEach(drill -> drill.accept(vector));
      }
    }
  }

  /** Repeats the drills in turn, so that one is compiled while the next is exercised. */
  private static boolean becomeQuick(List<Consumer<Kernels>> drills, Kernels vector) {
    long deadline = System.nanoTime() + PATIENCE;
    long[] scalar = new long[drills.size()];
    Arrays.fill(scalar, Long.MAX_VALUE);
    var slow = new BitSet();
    slow.set(0, drills.size());
    for (int round = 0; !slow.isEmpty(); round++) {
      for (int i = slow.nextSetBit(0); i >= 0; i = slow.nextSetBit(i + 1)) {
        if (round < SCALAR_ROUNDS) {
          scalar[i] = Math.min(scalar[i], time(drills.get(i), Kernels.SCALAR));
        }
        // A tie will do, since the compiler may have vectorised the scalar loop by itself.
        boolean quick = time(drills.get(i), vector) <= scalar[i] + scalar[i] / 4;
        slow.set(i, round < SCALAR_ROUNDS || !quick);
      }
      if (System.nanoTime() - deadline > 0) {
        return false;
      }
      if (round >= EAGER_ROUNDS) {
        LockSupport.parkNanos(PAUSE);
      }
    }
    return true;
  }

  /** Returns the least of several timings, which a pause of the thread does not spoil. */
  private static long time(Consumer<Kernels> drill, Kernels kernels) {
    long least = Long.MAX_VALUE;
    for (int i = 0; i < CALLS; i++) {
      long start = System.nanoTime();
      drill.accept(kernels);
      least = Math.min(least, System.nanoTime() - start);
    }
    return least;
  }
}
