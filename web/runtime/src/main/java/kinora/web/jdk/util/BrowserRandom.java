package kinora.web.jdk.util;

import kinora.web.link.Replaces;

/** The linear congruential generator that the documentation of {@code Random} specifies. */
@Replaces("java.util.Random")
public class BrowserRandom implements BrowserRandomGenerator {
  private static final long MULTIPLIER = 0x5DEECE66DL;
  private static final long MASK = (1L << 48) - 1;

  private long state;

  /** The second of a pair of Gaussian values, or NaN. */
  private double spareGaussian = Double.NaN;

  public BrowserRandom() {
    this((long) (Math.random() * 0x1p48));
  }

  @SuppressWarnings("this-escape")
  public BrowserRandom(long seed) {
    setSeed(seed);
  }

  public void setSeed(long seed) {
    state = (seed ^ MULTIPLIER) & MASK;
    spareGaussian = Double.NaN;
  }

  protected int next(int bits) {
    state = (state * MULTIPLIER + 11) & MASK;
    return (int) (state >>> (48 - bits));
  }

  @Override
  public int nextInt() {
    return next(32);
  }

  @Override
  public int nextInt(int bound) {
    if (bound <= 0) {
      throw new IllegalArgumentException("bound must be positive");
    }
    int bits = next(31);
    if (Integer.bitCount(bound) == 1) {
      return (int) ((long) bound * bits >> 31);
    }
    while (bits - bits % bound + (bound - 1) < 0) {
      bits = next(31);
    }
    return bits % bound;
  }

  @Override
  public long nextLong() {
    return ((long) next(32) << 32) + next(32);
  }

  @Override
  public boolean nextBoolean() {
    return next(1) != 0;
  }

  @Override
  public float nextFloat() {
    return next(24) * 0x1p-24f;
  }

  @Override
  public double nextDouble() {
    return (double) (((long) next(26) << 27) + next(27)) * 0x1p-53;
  }

  @Override
  public void nextBytes(byte[] bytes) {
    int bits = 0;
    for (int i = 0; i < bytes.length; i++) {
      bits = i % Integer.BYTES == 0 ? nextInt() : bits >>> 8;
      bytes[i] = (byte) bits;
    }
  }

  /** Uses Marsaglia's polar method. */
  @Override
  public double nextGaussian() {
    double spare = spareGaussian;
    spareGaussian = Double.NaN;
    if (!Double.isNaN(spare)) {
      return spare;
    }
    while (true) {
      double x = 2 * nextDouble() - 1;
      double y = 2 * nextDouble() - 1;
      double square = x * x + y * y;
      if (square > 0 && square < 1) {
        double factor = StrictMath.sqrt(-2 * StrictMath.log(square) / square);
        spareGaussian = y * factor;
        return x * factor;
      }
    }
  }
}
