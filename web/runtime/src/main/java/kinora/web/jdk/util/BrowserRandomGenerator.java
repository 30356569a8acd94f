package kinora.web.jdk.util;

import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import kinora.web.link.Replaces;

/**
 * Derives values from random bits as the JVM does. Only the Gaussian and exponential values differ:
 * the JVM draws those from tables that no specification gives.
 */
@Replaces("java.util.random.RandomGenerator")
public interface BrowserRandomGenerator {
  long nextLong();

  default boolean isDeprecated() {
    return false;
  }

  default int nextInt() {
    return (int) (nextLong() >>> 32);
  }

  default boolean nextBoolean() {
    return nextInt() < 0;
  }

  default float nextFloat() {
    return (nextInt() >>> 8) * 0x1p-24f;
  }

  default double nextDouble() {
    return (double) (nextLong() >>> 11) * 0x1p-53;
  }

  default void nextBytes(byte[] bytes) {
    long bits = 0;
    for (int i = 0; i < bytes.length; i++) {
      bits = i % Long.BYTES == 0 ? nextLong() : bits >>> 8;
      bytes[i] = (byte) bits;
    }
  }

  default int nextInt(int bound) {
    return nextInt(0, bound);
  }

  default int nextInt(int origin, int bound) {
    requireRange(origin < bound);
    int count = bound - origin;
    int bits = nextInt();
    if ((count & (count - 1)) == 0) {
      return origin + (bits & (count - 1));
    }
    if (count < 0) {
      while (bits < origin || bits >= bound) {
        bits = nextInt();
      }
      return bits;
    }
    // Draws again in the last, incomplete run of values, whose end overflows.
    while ((bits >>> 1) - (bits >>> 1) % count + (count - 1) < 0) {
      bits = nextInt();
    }
    return origin + (bits >>> 1) % count;
  }

  default long nextLong(long bound) {
    return nextLong(0, bound);
  }

  default long nextLong(long origin, long bound) {
    requireRange(origin < bound);
    long count = bound - origin;
    long bits = nextLong();
    if ((count & (count - 1)) == 0) {
      return origin + (bits & (count - 1));
    }
    if (count < 0) {
      while (bits < origin || bits >= bound) {
        bits = nextLong();
      }
      return bits;
    }
    // Draws again in the last, incomplete run of values, whose end overflows.
    while ((bits >>> 1) - (bits >>> 1) % count + (count - 1) < 0) {
      bits = nextLong();
    }
    return origin + (bits >>> 1) % count;
  }

  default float nextFloat(float bound) {
    return nextFloat(0, bound);
  }

  default float nextFloat(float origin, float bound) {
    requireRange(origin < bound && Float.isFinite(bound - origin));
    return Math.min(nextFloat() * (bound - origin) + origin, Math.nextDown(bound));
  }

  default double nextDouble(double bound) {
    return nextDouble(0, bound);
  }

  default double nextDouble(double origin, double bound) {
    requireRange(origin < bound && Double.isFinite(bound - origin));
    return Math.min(nextDouble() * (bound - origin) + origin, Math.nextDown(bound));
  }

  default double nextGaussian() {
    return Math.sqrt(2 * nextExponential()) * Math.cos(2 * Math.PI * nextDouble());
  }

  default double nextGaussian(double mean, double deviation) {
    if (deviation < 0) {
      throw new IllegalArgumentException("standard deviation must be non-negative");
    }
    return mean + deviation * nextGaussian();
  }

  default double nextExponential() {
    return -Math.log1p(-nextDouble());
  }

  default IntStream ints() {
    return IntStream.generate(this::nextInt);
  }

  default IntStream ints(long count) {
    return ints().limit(count);
  }

  default IntStream ints(int origin, int bound) {
    requireRange(origin < bound);
    return IntStream.generate(() -> nextInt(origin, bound));
  }

  default IntStream ints(long count, int origin, int bound) {
    return ints(origin, bound).limit(count);
  }

  default LongStream longs() {
    return LongStream.generate(this::nextLong);
  }

  default LongStream longs(long count) {
    return longs().limit(count);
  }

  default LongStream longs(long origin, long bound) {
    requireRange(origin < bound);
    return LongStream.generate(() -> nextLong(origin, bound));
  }

  default LongStream longs(long count, long origin, long bound) {
    return longs(origin, bound).limit(count);
  }

  default DoubleStream doubles() {
    return DoubleStream.generate(this::nextDouble);
  }

  default DoubleStream doubles(long count) {
    return doubles().limit(count);
  }

  default DoubleStream doubles(double origin, double bound) {
    requireRange(origin < bound);
    return DoubleStream.generate(() -> nextDouble(origin, bound));
  }

  default DoubleStream doubles(long count, double origin, double bound) {
    return doubles(origin, bound).limit(count);
  }

  private static void requireRange(boolean valid) {
    if (!valid) {
      throw new IllegalArgumentException("bound must be finite, and greater than origin or zero");
    }
  }
}
