package kinora.engine.api.internal.drawlist;

import java.util.Objects;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.Quad;
import kinora.engine.api.backend.QuadRun;

/**
 * Reads a run of quads. Its extent is the view that cuts them. Kinora's own GPU layer takes the
 * {@link QuadTable}'s arrays from here, and asks for no quad.
 */
public final class QuadRunCursor extends ExtentCursor implements QuadRun {
  private final QuadTable table;
  private final QuadCursor quad;

  QuadRunCursor(RecordedDrawList list) {
    super(list);
    table = list.quads;
    quad = new QuadCursor(list);
  }

  void moveTo(int record) {
    at = record;
    quad.view.set(left(), top(), right(), bottom());
  }

  @Override
  public int count() {
    return data[at + 4];
  }

  @Override
  public Quad quad(int index) {
    quad.moveTo(first() + Objects.checkIndex(index, count()));
    return quad;
  }

  /** Returns the index of its first quad among the list's. */
  public int first() {
    return data[at + 3];
  }

  /** Returns the index of the first of its looks, which lie side by side. */
  public int firstLook() {
    return table.placements[QuadTable.PLACEMENT * first() + 3] >>> 2;
  }

  public int lookCount() {
    return data[at + 8] - firstLook();
  }

  /** Returns the number by which looks name the first of its bitmaps. The others count on. */
  public int firstBitmap() {
    return data[at + 6];
  }

  public int bitmapCount() {
    return data[at + 7];
  }

  public Bitmap bitmap(int index) {
    return list.bitmaps[firstBitmap() + index];
  }

  /** Returns whether each pixel of every quad is exactly one texel. */
  public boolean isOnGrid() {
    boolean onGrid = !hasAny(QuadTable.RESAMPLED);
    // Unfiltered texels of one pixel have been moved onto the pixels.
    for (int i = first(), end = hasFiltered() ? i + count() : i; onGrid && i < end; i++) {
      onGrid = table.startsOnGrid(i);
    }
    return onGrid;
  }

  public boolean hasFiltered() {
    return hasAny(QuadTable.FILTERED);
  }

  public boolean hasUnfiltered() {
    return hasAny(QuadTable.UNFILTERED);
  }

  /** Returns whether a quad has a tint, or is smoothed and so thin that it is faded. */
  public boolean hasTinted() {
    return hasAny(QuadTable.TINTED);
  }

  /** Returns whether a quad may have an added colour or strips. */
  public boolean mayHaveExtras() {
    return hasAny(QuadTable.LIT) || (hasAny(QuadTable.SMOOTHED) && stripInts() > 0);
  }

  // The arrays of the whole list.

  public int[] placements() {
    return table.placements;
  }

  public int[] looks() {
    return table.looks;
  }

  public int[] strips() {
    return table.strips.data;
  }

  public int stripInts() {
    return 2 * HardEdgeStrips.FIELDS * table.strips.count();
  }

  private boolean hasAny(int trait) {
    return (data[at + 5] & trait) != 0;
  }
}
