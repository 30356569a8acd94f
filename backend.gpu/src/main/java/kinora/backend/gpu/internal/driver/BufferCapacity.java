package kinora.backend.gpu.internal.driver;

/** The size of memory that is filled anew for each frame. It grows at once, and shrinks late. */
public final class BufferCapacity {
  private static final long SMALLEST = 64 << 10;

  /** How many times in a row the memory may be mostly empty before it shrinks. */
  private static final int PATIENCE = 60;

  private long bytes;
  private int timesMostlyEmpty;

  public long bytes() {
    return bytes;
  }

  /** Makes room for so many bytes, and returns whether the size changed. */
  public boolean fit(long wanted) {
    long needed = Math.max(wanted, SMALLEST);
    timesMostlyEmpty = needed < bytes / 4 ? timesMostlyEmpty + 1 : 0;
    if (needed <= bytes && timesMostlyEmpty < PATIENCE) {
      return false;
    }
    bytes = needed + Math.min(needed / 2, 16 << 20);
    return true;
  }
}
