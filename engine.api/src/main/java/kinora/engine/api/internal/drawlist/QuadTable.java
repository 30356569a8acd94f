package kinora.engine.api.internal.drawlist;

import static java.lang.Float.floatToRawIntBits;

import java.util.Arrays;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.Target;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.image.PixelBitmap;
import org.jspecify.annotations.Nullable;

/**
 * A list's quads, in the form that a GPU's shaders read, so that a run of them reaches a device by
 * one copy. A quad is a placement of a look, and sprites that differ only in place and tint share
 * one look.
 *
 * <pre>
 * placement  x, y, tint, look and growth
 * look       flags and strips, bitmap, added, extent's size; a, b, c, d; tx, ty, source corner, size
 * </pre>
 *
 * x and y count in 65,536ths of a pixel. Their whole parts are the extent's corner, and the look's
 * tx and ty are measured from them. The look's index lies above one bit for a row and one for a
 * column that this placement adds to the extent's size. Corners and sizes are pairs of shorts.
 */
public final class QuadTable {
  /** The ints of a placement. */
  public static final int PLACEMENT = 4;

  /** The ints of a look. */
  public static final int LOOK = 12;

  /** A bitmap with a longer side is in no atlas, so it shares a run with no other. */
  public static final int ATLAS_SIDE = 2048;

  /** The pixels from which a quad is not drawn in a dearer way for its neighbours' sake. */
  public static final int LARGE_QUAD = 1 << 17;

  static final int LINEAR = 1;
  static final int HARD_EDGES = 2;

  /** Opaque quads look the same where they overlap. A target is no tile, and never has this. */
  private static final int OPAQUE = 4;

  /** Above the flags lies the number of the look's pair of strips, counting from 1, or else 0. */
  static final int STRIPS_SHIFT = 3;

  /**
   * The run's record: its code, view, first quad, count, traits, first bitmap, their count, and the
   * end of its looks.
   */
  static final int RUN = 9;

  // The traits of a run: what at least one of its quads is.
  static final int RESAMPLED = 1;
  static final int FILTERED = 2;
  static final int UNFILTERED = 4;
  static final int TINTED = 8;
  static final int LIT = 16;
  static final int SMOOTHED = 32;

  int[] placements = {};
  int[] looks = {};
  int placementInts;
  int lookCount;
  final HardEdgeStrips strips = new HardEdgeStrips();

  private final RecordedDrawList list;

  private int generation;

  // The last run, and the generation in which it is open.
  private int record = -1;
  private int openIn = -1;
  private int traits;
  private int endBitmap;
  private @Nullable Bitmap loneBitmap;

  QuadTable(RecordedDrawList list) {
    this.list = list;
  }

  /**
   * Returns a number that changes whenever the view may have, or a run ends. Only until then can a
   * look be placed.
   */
  public int generation() {
    return generation;
  }

  /** Packs two shorts. */
  public static int pair(int low, int high) {
    return RecordCursor.pair(low, high);
  }

  /**
   * Adds a look to the open run, or to a new one, and returns its index. {@link #mapTexels} and a
   * placement must follow.
   *
   * @param size the pair of its extent's sides
   * @param unit whether it has one texel for each pixel
   * @param view the pixels outside which its placements show nothing
   */
  public int addLook(
      Bitmap bitmap,
      int size,
      int added,
      boolean linear,
      boolean hard,
      boolean unit,
      PixelBox view) {
    boolean alone =
        bitmap instanceof Target
            || Math.max(bitmap.width(), bitmap.height()) > ATLAS_SIDE
            || (char) size * (size >>> 16) >= LARGE_QUAD;
    if (openIn != generation || loneBitmap != (alone ? bitmap : null)) {
      open(view);
      loneBitmap = alone ? bitmap : null;
    }
    int index = list.index(bitmap, list.data[record + 6]);
    endBitmap = Math.max(endBitmap, index + 1);
    traits |=
        (linear ? FILTERED : UNFILTERED)
            | (unit ? 0 : RESAMPLED)
            | (added == 0 ? 0 : LIT)
            | (hard ? 0 : SMOOTHED);
    int at = LOOK * lookCount;
    if (at == looks.length) {
      looks = Arrays.copyOf(looks, LOOK * (lookCount + lookCount / 2 + 4));
    }
    int[] out = looks;
    out[at + 3] = size;
    out[at + 2] = added;
    out[at + 1] = index;
    out[at] = (linear ? LINEAR : 0) | (hard ? HARD_EDGES : 0);
    return lookCount++;
  }

  /**
   * Gives a look its region of texels, and their transform to pixels from a placement's x and y.
   */
  public void mapTexels(
      int look, int corner, int size, float a, float b, float c, float d, float tx, float ty) {
    int at = LOOK * look;
    int[] out = looks;
    out[at + 11] = size;
    out[at + 10] = corner;
    out[at + 9] = floatToRawIntBits(ty);
    out[at + 8] = floatToRawIntBits(tx);
    out[at + 7] = floatToRawIntBits(d);
    out[at + 6] = floatToRawIntBits(c);
    out[at + 5] = floatToRawIntBits(b);
    out[at + 4] = floatToRawIntBits(a);
  }

  public boolean hasRoom() {
    return placementInts < placements.length;
  }

  /** Makes room for a placement. */
  public void makeRoom() {
    if (!hasRoom()) {
      placements = Arrays.copyOf(placements, PLACEMENT * (placementInts / 3 + 8));
    }
  }

  /** Comes before the open run's first quad with some tint. */
  public void noteTint(int tint) {
    traits |= tint == -1 ? 0 : TINTED;
  }

  /** Adds a quad to the open run, where there is room. */
  public void place(int x, int y, int tint, int look, int moreColumns, int moreRows) {
    int at = placementInts;
    int[] out = placements;
    out[at + 3] = look << 2 | moreRows << 1 | moreColumns;
    out[at + 2] = tint;
    out[at + 1] = y;
    out[at] = x;
    placementInts = at + PLACEMENT;
  }

  /**
   * Adds a quad with a look of its own, which is smoothed or else covers its whole extent, and
   * returns the look. It moves the transform to start from the extent's corner.
   */
  public int add(
      Bitmap bitmap,
      PixelBox source,
      Affine m,
      PixelBox extent,
      int tint,
      int added,
      boolean linear,
      boolean hard,
      PixelBox view) {
    m.tx -= extent.left;
    m.ty -= extent.top;
    boolean unit =
        hard
            && Math.abs((float) m.a) == 1
            && Math.abs((float) m.d) == 1
            && m.b == 0
            && m.c == 0
            && extent.width() <= source.width()
            && extent.height() <= source.height();
    int look =
        addLook(bitmap, pair(extent.width(), extent.height()), added, linear, hard, unit, view);
    mapTexels(
        look,
        pair(source.left, source.top),
        pair(source.width(), source.height()),
        (float) m.a,
        (float) m.b,
        (float) m.c,
        (float) m.d,
        (float) m.tx,
        (float) m.ty);
    noteTint(hard || !isThin(m, source) ? tint : 0);
    makeRoom();
    place(extent.left << 16, extent.top << 16, tint, look, 0, 0);
    if (!hard && tint >>> 24 == 255 && bitmap instanceof PixelBitmap pixels && pixels.isOpaque()) {
      looks[LOOK * look] |= OPAQUE;
    }
    return look;
  }

  /** Gives hard edges to a smoothed quad, by its look and as an image of the unit square. */
  public void harden(int look, Affine quad) {
    strips.add(quad, (looks[LOOK * look] & OPAQUE) != 0);
    looks[LOOK * look] |= HARD_EDGES | strips.count() << STRIPS_SHIFT;
  }

  void clear() {
    placementInts = 0;
    lookCount = 0;
    strips.clear();
    record = -1;
    openIn = generation;
    endBitmap = 0;
    loneBitmap = null;
    interrupt();
  }

  /** Ends the open run, since another kind of operation follows. */
  void interrupt() {
    generation++;
  }

  /** Returns whether a quad's first texel starts at a pixel's corner. */
  boolean startsOnGrid(int quad) {
    int at = PLACEMENT * quad;
    int look = LOOK * (placements[at + 3] >>> 2);
    int x = placements[at] + (int) (Float.intBitsToFloat(looks[look + 8]) * 0x1p16f);
    int y = placements[at + 1] + (int) (Float.intBitsToFloat(looks[look + 9]) * 0x1p16f);
    return (char) (x | y) == 0;
  }

  /** Brings the last run's record up to date. */
  void flush() {
    if (record >= 0) {
      int[] data = list.data;
      data[record + 4] = placementInts / PLACEMENT - data[record + 3];
      data[record + 5] = traits;
      data[record + 7] = endBitmap - data[record + 6];
      data[record + 8] = lookCount;
    }
  }

  /** Returns whether a pair of a quad's sides are less than a pixel apart. */
  private static boolean isThin(Affine m, PixelBox source) {
    double width = source.width();
    double height = source.height();
    double area = m.determinant() * width * height;
    return area * area < (m.a * m.a + m.b * m.b) * width * width
        || area * area < (m.c * m.c + m.d * m.d) * height * height;
  }

  private void open(PixelBox view) {
    flush();
    record = list.beginRun(view);
    list.data[record + 3] = placementInts / PLACEMENT;
    list.data[record + 6] = list.bitmapCount;
    openIn = generation;
    traits = 0;
  }
}
