package kinora.engine.core.random;

import java.util.Collections;
import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import kinora.engine.api.internal.check.Require;
import kinora.engine.core.hash.CanonicalWrite;
import kinora.engine.core.hash.StateHasher;

/**
 * General seeded randomness. One seed gives the same results on every JVM, but a later release of
 * Kinora may give others; {@link SplitMix64} is the frozen one.
 *
 * <p>Ranges include their origin, exclude their bound and have no bias. An empty range or list
 * throws {@link IllegalArgumentException}. Not for secrets, and not thread-safe.
 */
public final class Rng implements RandomGenerator, CanonicalWrite {
  // Every draw of RandomGenerator is overridden, because the JDK is free to change its defaults.

  private final SplitMix64 bits;

  private Rng(long seed) {
    bits = SplitMix64.seeded(seed);
  }

  /** Returns a generator that starts from a seed, or goes on from a saved {@link #state()}. */
  public static Rng seeded(long seed) {
    return new Rng(seed);
  }

  /** Returns the whole state, for {@link #seeded}. */
  public long state() {
    return bits.state();
  }

  /** Returns an independent generator, seeded by one draw from this one. */
  public Rng fork() {
    return new Rng(nextLong());
  }

  /** Returns true with this probability: never at 0 or below, always at 1 or above. */
  public boolean chance(double probability) {
    return Require.finite("probability", probability) > nextDouble();
  }

  /** Returns one of the items, each as likely as any other. */
  public <T> T pick(List<T> items) {
    if (items.isEmpty()) {
      throw new IllegalArgumentException("cannot pick from an empty list");
    }
    return items.get(nextInt(items.size()));
  }

  /**
   * Returns one of the items, in proportion to its weight. One of weight 0 is never picked.
   *
   * @throws IllegalArgumentException if a weight is negative or not finite, or none is above 0
   */
  public <T> T pickWeighted(List<T> items, ToDoubleFunction<? super T> weight) {
    double[] sums = new double[items.size()];
    double total = 0;
    int index = 0;
    for (T item : items) {
      total += Require.nonNegative("a weight", weight.applyAsDouble(item));
      sums[index++] = total;
    }
    double draw = nextDouble(Require.positive("the sum of the weights", total));
    int picked = 0;
    while (sums[picked] <= draw) {
      picked++;
    }
    return items.get(picked);
  }

  /** Puts the list in a random order, each order as likely as any other. */
  public void shuffle(List<?> items) {
    for (int last = items.size() - 1; last > 0; last--) {
      Collections.swap(items, last, nextInt(last + 1));
    }
  }

  @Override
  public long nextLong() {
    return bits.nextLong();
  }

  @Override
  public long nextLong(long bound) {
    return nextLong(0, bound);
  }

  @Override
  public long nextLong(long origin, long bound) {
    if (origin >= bound) {
      throw emptyRange(origin, bound);
    }
    // Draws just enough bits and tries again on overshoot, since a remainder favours low values.
    long largest = bound - origin - 1;
    long mask = largest == 0 ? 0 : -1L >>> Long.numberOfLeadingZeros(largest);
    long draw;
    do {
      draw = nextLong() & mask;
    } while (Long.compareUnsigned(draw, largest) > 0);
    return origin + draw;
  }

  @Override
  public int nextInt() {
    return (int) (nextLong() >>> Integer.SIZE);
  }

  @Override
  public int nextInt(int bound) {
    return (int) nextLong(0, bound);
  }

  @Override
  public int nextInt(int origin, int bound) {
    return (int) nextLong(origin, bound);
  }

  @Override
  public boolean nextBoolean() {
    return nextLong() < 0;
  }

  @Override
  public double nextDouble() {
    return (nextLong() >>> 11) * 0x1p-53;
  }

  @Override
  public double nextDouble(double bound) {
    return nextDouble(0, bound);
  }

  @Override
  public double nextDouble(double origin, double bound) {
    if (Require.finite("origin", origin) >= Require.finite("bound", bound)) {
      throw emptyRange(origin, bound);
    }
    double t = nextDouble();
    return Math.max(origin, Math.min(origin * (1 - t) + bound * t, Math.nextDown(bound)));
  }

  @Override
  public float nextFloat() {
    return (nextLong() >>> 40) * 0x1p-24f;
  }

  @Override
  public float nextFloat(float bound) {
    return nextFloat(0, bound);
  }

  @Override
  public float nextFloat(float origin, float bound) {
    return Math.min((float) nextDouble(origin, bound), Math.nextDown(bound));
  }

  @Override
  public double nextGaussian() {
    // The Box-Muller transform.
    return Math.sqrt(2 * nextExponential()) * StrictMath.cos(2 * Math.PI * nextDouble());
  }

  @Override
  public double nextGaussian(double mean, double stddev) {
    return Require.finite("mean", mean) + Require.nonNegative("stddev", stddev) * nextGaussian();
  }

  @Override
  public double nextExponential() {
    return -StrictMath.log1p(-nextDouble());
  }

  @Override
  public void nextBytes(byte[] bytes) {
    long draw = 0;
    for (int i = 0; i < bytes.length; i++) {
      draw = i % Long.BYTES == 0 ? nextLong() : draw >>> Byte.SIZE;
      bytes[i] = (byte) draw;
    }
  }

  /** Writes the state as a u64. */
  @Override
  public void writeTo(StateHasher hasher) {
    bits.writeTo(hasher);
  }

  private static IllegalArgumentException emptyRange(Number origin, Number bound) {
    return new IllegalArgumentException(
        "the range [" + origin + ", " + bound + ") is empty: the bound must exceed the origin");
  }
}
