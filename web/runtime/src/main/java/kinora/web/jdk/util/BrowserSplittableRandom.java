package kinora.web.jdk.util;

import kinora.web.link.Replaces;

/** SplitMix, from Steele, Lea and Flood's "Fast splittable pseudorandom number generators". */
@Replaces("java.util.SplittableRandom")
public final class BrowserSplittableRandom implements BrowserRandomGenerator {
  private final long step;
  private long state;

  public BrowserSplittableRandom() {
    this((long) (Math.random() * 0x1p53));
  }

  public BrowserSplittableRandom(long seed) {
    this(seed, 0x9e3779b97f4a7c15L);
  }

  private BrowserSplittableRandom(long seed, long step) {
    this.state = seed;
    this.step = step;
  }

  @Override
  public long nextLong() {
    state += step;
    long bits = mix(mix(state, 30, 0xbf58476d1ce4e5b9L), 27, 0x94d049bb133111ebL);
    return bits ^ bits >>> 31;
  }

  @Override
  public int nextInt() {
    state += step;
    return (int) (mix(mix(state, 33, 0x62a9d9ed799705f5L), 28, 0xcb24d0a5c88c35b3L) >>> 32);
  }

  public BrowserSplittableRandom split() {
    long seed = nextLong();
    state += step;
    long bits = mix(mix(state, 33, 0xff51afd7ed558ccdL), 33, 0xc4ceb9fe1a85ec53L);
    long odd = (bits ^ bits >>> 33) | 1;
    boolean tooRegular = Long.bitCount(odd ^ odd >>> 1) < 24;
    return new BrowserSplittableRandom(seed, tooRegular ? odd ^ 0xaaaaaaaaaaaaaaaaL : odd);
  }

  private static long mix(long bits, int shift, long multiplier) {
    return (bits ^ bits >>> shift) * multiplier;
  }
}
