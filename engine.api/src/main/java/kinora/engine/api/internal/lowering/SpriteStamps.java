package kinora.engine.api.internal.lowering;

import static java.lang.Double.doubleToRawLongBits;

import java.util.Arrays;
import java.util.Objects;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.drawlist.HardEdgeStrips;
import kinora.engine.api.internal.drawlist.QuadTable;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.image.BitmapImage;
import kinora.engine.api.internal.image.PixelBitmap;
import kinora.engine.api.internal.image.StyledSprite;
import org.jspecify.annotations.Nullable;

/**
 * A short way for the commonest sprite: one that is upright, and neither very small nor very large.
 * All that does not depend on its place is worked out once, as a stamp, so that each further copy
 * costs a few additions and four ints of the list. It covers the pixels that {@link SpriteLowering}
 * would give it.
 *
 * <p>An edge is the bits of a double to which {@link #TO_FIXED} was added. The low 32 are then its
 * fraction of a pixel, and the next 16 its whole pixels. One that is far away, or no number, has
 * bits outside any view's.
 */
@SuppressWarnings("ReferenceEquality") // An equal sprite only gets a stamp of its own.
final class SpriteStamps {
  private static final int MOST_STAMPS = 4096;

  /** The most pixels along two sides together. */
  private static final double LARGEST = 2048;

  private static final double TO_FIXED = 0x1.8p20;
  private static final long PIXEL = 1L << 32;
  private static final long ZERO = doubleToRawLongBits(TO_FIXED);

  // These move an edge so that rounding down finds the first pixel whose centre is at or past it.
  private static final double BIAS_X = 0.5 - HardEdgeStrips.TIE_X;
  private static final double BIAS_Y = 0.5 - HardEdgeStrips.TIE_Y;

  private final ListRecorder canvas;
  private final PixelBox source = new PixelBox();
  private final Affine texels = new Affine();

  private QuadTable table;

  /** Its length is a power of two. */
  private Stamp[] stamps = {new Stamp()};

  private int count;
  private int nextToReplace;
  private long batches;

  /** A sprite under one scale and filter, for as long as the table's generation lasts. */
  private static final class Stamp {
    @Nullable StyledSprite sprite;
    int generation;
    double scaleX;
    double scaleY;
    boolean linear;

    /** The batch whose own transform and filter it is known to fit, or -1. */
    long batch;

    // Its edges with that batch's origin as the pivot, and the sprite's own tint.
    double batchLeft;
    double batchTop;
    int batchTint;

    /** Its look in the table, or -1 until a copy shows. */
    int look;

    /** Whether a copy that shows needs nothing but its placement. */
    boolean plain;

    // From the pivot to the left and top edges, with the bias and TO_FIXED.
    double left;
    double top;

    // The left and top edges from which a copy shows, and for how far. Each has its sign flipped,
    // so that one comparison finds an edge that is out on either side.
    long firstX;
    long firstY;
    long rangeX;
    long rangeY;

    // Its size, in whole pixels and the fraction over.
    int columns;
    int rows;
    long moreColumns;
    long moreRows;

    // The bits of a placement that matter. Unfiltered texels of one pixel move onto the pixels.
    int keptX;
    int keptY;
  }

  SpriteStamps(ListRecorder canvas) {
    this.canvas = canvas;
    table = canvas.frame.quads;
  }

  /** Forgets every sprite, since the canvas has begun or changed its list. */
  void clear() {
    table = canvas.list.quads;
    while (count > 0) {
      stamps[--count].sprite = null;
    }
  }

  /** Returns a number above 0 that no other batch has had. */
  long newBatch() {
    return ++batches;
  }

  /**
   * Draws a sprite under a batch's own transform, if that batch has drawn it lately and the point
   * is finite. This is all the work for most of a crowd, so every instruction counts, and a call
   * would cost the caller's loop its registers.
   */
  boolean tryRepeat(StyledSprite sprite, double x, double y, long batch) {
    Stamp stamp = hinted(sprite);
    if (stamp.batch != batch || !isCurrent(stamp, sprite) || !table.hasRoom()) {
      return false;
    }
    long left = doubleToRawLongBits(stamp.scaleX * x + stamp.batchLeft);
    long top = doubleToRawLongBits(stamp.scaleY * y + stamp.batchTop);
    if (!shows(stamp, left, top)) {
      return Double.isFinite(x + y);
    }
    place(stamp, left, top, stamp.batchTint);
    return true;
  }

  /** Lets {@link #tryRepeat} draw a sprite that a batch has just drawn under its own transform. */
  void allowRepeats(StyledSprite sprite, Affine m, boolean linear, long batch) {
    Stamp stamp = hinted(sprite);
    if (m.b == 0
        && m.c == 0
        && sprite.tint() != 0
        && fits(stamp, sprite, m, linear)
        && stamp.plain) {
      stamp.batch = batch;
      stamp.batchLeft = m.tx + stamp.left;
      stamp.batchTop = m.ty + stamp.top;
      stamp.batchTint = sprite.tint();
      table.noteTint(sprite.tint());
    }
  }

  /** Draws a sprite with its pivot at a point, or returns false if it is not of the common kind. */
  boolean tryDraw(StyledSprite sprite, double x, double y, Affine m, int tint, boolean linear) {
    // The sine of a half turn is not quite zero.
    if (Math.abs(m.b) > 1e-15 * Math.abs(m.a) || Math.abs(m.c) > 1e-15 * Math.abs(m.d)) {
      return false;
    }
    Stamp stamp = hinted(sprite);
    if (!fits(stamp, sprite, m, linear)) {
      if (!isCommon(sprite, m)) {
        return false;
      }
      stamp = stamp.sprite == sprite ? stamp : take(sprite);
      measure(stamp, sprite, m, linear);
    }
    long left = doubleToRawLongBits(m.x(x, y) + stamp.left);
    long top = doubleToRawLongBits(m.y(x, y) + stamp.top);
    if (shows(stamp, left, top)) {
      if (!stamp.plain) {
        prepare(stamp, left, top);
      }
      table.makeRoom();
      table.noteTint(tint);
      place(stamp, left, top, tint);
    }
    return true;
  }

  private static boolean shows(Stamp stamp, long left, long top) {
    return left - stamp.firstX < stamp.rangeX && top - stamp.firstY < stamp.rangeY;
  }

  private void place(Stamp stamp, long left, long top, int tint) {
    int x = (int) (left >> 16) & stamp.keptX;
    int y = (int) (top >> 16) & stamp.keptY;
    table.place(x, y, tint, stamp.look, carry(left, stamp.moreColumns), carry(top, stamp.moreRows));
  }

  /** Returns 1 if an edge's fraction and another make a pixel, or else 0. */
  private static int carry(long edge, long fraction) {
    return (int) ((edge & (PIXEL - 1)) + fraction >> 32);
  }

  private void prepare(Stamp stamp, long left, long top) {
    if (stamp.look < 0) {
      addLook(stamp);
      stamp.plain = !canvas.needsEveryExtent();
    }
    int x = (short) (left >> 32);
    int y = (short) (top >> 32);
    int columns = stamp.columns + carry(left, stamp.moreColumns);
    canvas.touchPixels(x, y, x + columns, y + stamp.rows + carry(top, stamp.moreRows));
  }

  private Stamp hinted(StyledSprite sprite) {
    return stamps[sprite.stampHint & (stamps.length - 1)];
  }

  private boolean isCurrent(Stamp stamp, StyledSprite sprite) {
    return stamp.sprite == sprite && stamp.generation == table.generation();
  }

  private boolean fits(Stamp stamp, StyledSprite sprite, Affine m, boolean linear) {
    return isCurrent(stamp, sprite)
        && stamp.scaleX == m.a
        && stamp.scaleY == m.d
        && stamp.linear == linear;
  }

  private static boolean isCommon(StyledSprite sprite, Affine m) {
    double width = Math.abs(m.a * sprite.width());
    double height = Math.abs(m.d * sprite.height());
    return width + height <= LARGEST
        && width + width >= Math.max(2, sprite.picture().width())
        && height + height >= Math.max(2, sprite.picture().height())
        && sprite.slices() == null;
  }

  private Stamp take(StyledSprite sprite) {
    int slot = count < MOST_STAMPS ? count++ : nextToReplace++ & (MOST_STAMPS - 1);
    if (slot == stamps.length) {
      stamps = Arrays.copyOf(stamps, 2 * slot);
      for (int i = slot; i < stamps.length; i++) {
        stamps[i] = new Stamp();
      }
    }
    sprite.stampHint = slot;
    stamps[slot].sprite = sprite;
    return stamps[slot];
  }

  private void measure(Stamp stamp, StyledSprite sprite, Affine m, boolean linear) {
    stamp.generation = table.generation();
    stamp.scaleX = m.a;
    stamp.scaleY = m.d;
    stamp.linear = linear;
    stamp.batch = -1;
    stamp.look = -1;
    stamp.plain = false;

    double spanX = m.a * sprite.spanX();
    double spanY = m.d * sprite.spanY();
    stamp.left = m.a * sprite.startX() + (spanX < 0 ? spanX : 0) + BIAS_X + TO_FIXED;
    stamp.top = m.d * sprite.startY() + (spanY < 0 ? spanY : 0) + BIAS_Y + TO_FIXED;
    long width = doubleToRawLongBits(Math.abs(spanX) + TO_FIXED) - ZERO;
    long height = doubleToRawLongBits(Math.abs(spanY) + TO_FIXED) - ZERO;
    stamp.columns = (int) (width >> 32);
    stamp.rows = (int) (height >> 32);
    stamp.moreColumns = width & (PIXEL - 1);
    stamp.moreRows = height & (PIXEL - 1);

    PixelBox view = canvas.view;
    stamp.firstX = ZERO + (view.left + 1) * PIXEL - width ^ Long.MIN_VALUE;
    stamp.firstY = ZERO + (view.top + 1) * PIXEL - height ^ Long.MIN_VALUE;
    stamp.rangeX = (view.width() - 1) * PIXEL + width ^ Long.MIN_VALUE;
    stamp.rangeY = (view.height() - 1) * PIXEL + height ^ Long.MIN_VALUE;

    BitmapImage picture = sprite.picture();
    stamp.keptX = !linear && (float) Math.abs(spanX / picture.width()) == 1 ? 0xFFFF0000 : -1;
    stamp.keptY = !linear && (float) Math.abs(spanY / picture.height()) == 1 ? 0xFFFF0000 : -1;
  }

  private void addLook(Stamp stamp) {
    StyledSprite sprite = Objects.requireNonNull(stamp.sprite);
    PixelBitmap bitmap = SpriteLowering.select(sprite.picture(), 0, 0, source);
    double spanX = stamp.scaleX * sprite.spanX();
    double spanY = stamp.scaleY * sprite.spanY();
    texels.set(
        spanX / source.width(),
        0,
        0,
        spanY / source.height(),
        origin(spanX, stamp.keptX, BIAS_X, stamp.linear ? 0 : HardEdgeStrips.TIE_X),
        origin(spanY, stamp.keptY, BIAS_Y, stamp.linear ? 0 : HardEdgeStrips.TIE_Y));
    stamp.look =
        table.look(
            bitmap,
            source,
            texels,
            stamp.columns,
            stamp.rows,
            sprite.added(),
            stamp.linear,
            true,
            canvas.view);
    stamp.generation = table.generation(); // The look may have begun a run.
  }

  /** Returns the way from a placement to the first texel. One moved onto pixels has no tie. */
  private static double origin(double span, int kept, double bias, double tie) {
    return (span < 0 ? -span : 0) - (kept == -1 ? Math.floor(bias * 0x1p16) * 0x1p-16 + tie : 0);
  }
}
