package kinora.engine.core.internal.animation;

import java.util.Arrays;

/**
 * The one flip-book: which of a list of frames shows when, in nanoseconds from the start.
 * Animations, an atlas's clips and a map's tiles all ask this. Immutable.
 */
public final class FlipBook {
  /** The count of repeats of frames that never end. */
  public static final int ENDLESS = 0;

  private final long[] ends;
  public final int repeats;

  private FlipBook(long[] ends, int repeats) {
    this.ends = ends;
    this.repeats = repeats;
  }

  /** Takes the time of each frame, which is at least a nanosecond, and how often they all play. */
  public static FlipBook of(long[] nanos, int repeats) {
    long[] ends = nanos.clone();
    for (int i = 1; i < ends.length; i++) {
      ends[i] += ends[i - 1];
    }
    return new FlipBook(ends, repeats);
  }

  public FlipBook withRepeats(int count) {
    return new FlipBook(ends, count);
  }

  /** Returns the time of one pass through the frames. */
  public long cycle() {
    return ends[ends.length - 1];
  }

  public long nanosOf(int index) {
    return ends[index] - (index == 0 ? 0 : ends[index - 1]);
  }

  public boolean hasEnded(long nanos) {
    return repeats != ENDLESS && nanos / cycle() >= repeats;
  }

  /** Endless frames also repeat before 0. Others hold their first before, and their last after. */
  public int indexAt(long nanos) {
    if (hasEnded(nanos)) {
      return ends.length - 1;
    }
    long time = Math.floorMod(repeats == ENDLESS ? nanos : Math.max(0, nanos), cycle());
    int found = Arrays.binarySearch(ends, time);
    return found >= 0 ? found + 1 : -found - 1;
  }
}
