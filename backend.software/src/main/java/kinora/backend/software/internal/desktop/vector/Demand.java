package kinora.backend.software.internal.desktop.vector;

/** Counts the pixels that one thread draws with each scalar kernel, for {@link Warmup}. */
final class Demand {
  /** Counts are passed on in lumps of this size, so that threads seldom meet. */
  private static final int LUMP = 1 << 16;

  private final int[] counts = new int[Kernel.MOST];
  private final boolean waits;

  /** Takes whether the first call of each kernel waits until the vector one is warm. */
  Demand(boolean waits) {
    this.waits = waits;
  }

  /** Returns whether a vector kernel can be used, and counts a call's pixels if not. */
  boolean isWarm(int kernel, int pixels) {
    if (waits && Warmup.state(kernel) == Warmup.State.COLD) {
      Warmup.await(kernel);
    }
    if (Warmup.state(kernel) == Warmup.State.WARM) {
      return true;
    }
    int count = counts[kernel] + pixels;
    counts[kernel] = count < LUMP ? count : 0;
    if (count >= LUMP) {
      Warmup.want(kernel, count);
    }
    return false;
  }
}
