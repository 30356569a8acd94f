package kinora.backend.software.internal.raster;

import kinora.backend.software.internal.kernel.UprightSpan.Taps;

/** The taps of all of a tall image's columns, found once so that each band need only copy them. */
final class TapTable {
  private Taps all = new Taps(0);
  private int first;

  void set(TexelAxis columns) {
    int count = columns.to - columns.from;
    if (all.first.length < count) {
      all = new Taps(2 * Integer.highestOneBit(count));
    }
    first = columns.from;
    columns.fill(all, first, count);
  }

  /** As {@link TexelAxis#fill}. */
  void fill(Taps taps, int pixel, int count) {
    System.arraycopy(all.first, pixel - first, taps.first, 0, count);
    System.arraycopy(all.second, pixel - first, taps.second, 0, count);
    System.arraycopy(all.firstWeight, pixel - first, taps.firstWeight, 0, count);
    System.arraycopy(all.secondWeight, pixel - first, taps.secondWeight, 0, count);
  }
}
