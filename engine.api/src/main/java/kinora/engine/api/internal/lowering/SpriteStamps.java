package kinora.engine.api.internal.lowering;

import static java.lang.Double.doubleToRawLongBits;
import static kinora.engine.api.internal.drawlist.QuadTable.pair;

import java.util.Arrays;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.drawlist.HardEdgeStrips;
import kinora.engine.api.internal.drawlist.QuadTable;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.image.BitmapImage;
import kinora.engine.api.internal.image.StyledSprite;
import org.jspecify.annotations.Nullable;

/**
 * A short way for the commonest sprite: one that is upright, and neither very small nor very large.
 * It covers the pixels that {@link SpriteLowering} would give it. When one shows for the second
 * time in a run, all that does not depend on its place is kept as a stamp, so that each further
 * copy costs a few additions and four ints of the list.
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

  /** A mirrored side starts this far from its placement, past which a float rounds the bias. */
  private static final double LONGEST_MIRRORED = 255;

  /** The furthest origin of a batch that leaves its edges a fine fraction. */
  private static final double FURTHEST = 0x1p30;

  private static final double TO_FIXED = 0x1.8p20;
  private static final long PIXEL = 1L << 32;
  private static final long ZERO = doubleToRawLongBits(TO_FIXED);

  // These move an edge so that rounding down finds the first pixel whose centre is at or past it.
  private static final double BIAS_X = 0.5 - HardEdgeStrips.TIE_X;
  private static final double BIAS_Y = 0.5 - HardEdgeStrips.TIE_Y;

  private final ListRecorder canvas;

  private QuadTable table;

  /** Its length is a power of two. */
  private Stamp[] stamps = {new Stamp()};

  private int count;
  private int stampedIn;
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

    int look;

    // From the pivot to the left and top edges, with the bias and TO_FIXED.
    double left;
    double top;

    // The left and top edges from which a copy shows, and for how far. Each has its sign flipped,
    // so that one comparison finds an edge that is out on either side.
    long firstX;
    long firstY;
    long rangeX;
    long rangeY;

    // Its size, and the fractions of a pixel in that.
    long width;
    long height;
    long moreColumns;
    long moreRows;

    // The bits of a placement that matter. Unfiltered texels of one pixel move onto the pixels.
    int keptX;
    int keptY;

    void setSize(long newWidth, long newHeight, PixelBox view) {
      width = newWidth;
      height = newHeight;
      moreColumns = width & (PIXEL - 1);
      moreRows = height & (PIXEL - 1);
      firstX = first(view.left, width);
      firstY = first(view.top, height);
      rangeX = range(view.width(), width);
      rangeY = range(view.height(), height);
    }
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
    if (fits(stamp, sprite, m, linear)
        && m.b == 0
        && m.c == 0
        && Math.abs(m.tx) + Math.abs(m.ty) < FURTHEST
        && sprite.tint() != 0
        && !canvas.needsEveryExtent()) {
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
      return tryAnew(sprite, x, y, m, tint, linear);
    }
    long left = doubleToRawLongBits(m.x(x, y) + stamp.left);
    long top = doubleToRawLongBits(m.y(x, y) + stamp.top);
    if (shows(stamp, left, top)) {
      announce(left, top, stamp.width, stamp.height, tint);
      place(stamp, left, top, tint);
    }
    return true;
  }

  /** Draws a sprite with a look of its own, and keeps a stamp of one that was last shown alike. */
  private boolean tryAnew(
      StyledSprite sprite, double x, double y, Affine m, int tint, boolean linear) {
    double spanX = m.a * sprite.spanX();
    double spanY = m.d * sprite.spanY();
    if (!isCommon(sprite, spanX, spanY)) {
      return false;
    }
    long left = doubleToRawLongBits(m.x(x, y) + toEdge(m.a * sprite.startX(), spanX, BIAS_X));
    long top = doubleToRawLongBits(m.y(x, y) + toEdge(m.d * sprite.startY(), spanY, BIAS_Y));
    long width = doubleToRawLongBits(Math.abs(spanX) + TO_FIXED) - ZERO;
    long height = doubleToRawLongBits(Math.abs(spanY) + TO_FIXED) - ZERO;
    PixelBox view = canvas.view;
    if (left - first(view.left, width) >= range(view.width(), width)
        || top - first(view.top, height) >= range(view.height(), height)) {
      return true;
    }

    BitmapImage picture = sprite.picture();
    float stepX = (float) (spanX / picture.width());
    float stepY = (float) (spanY / picture.height());
    boolean unit = Math.abs(stepX) == 1 && Math.abs(stepY) == 1;
    if (unit) { // A plain copy must not grow past its texels by what a float rounds off.
      width = Math.min(width, picture.width() * PIXEL);
      height = Math.min(height, picture.height() * PIXEL);
    }
    int keptX = Math.abs(stepX) == 1 && !linear ? 0xFFFF0000 : -1;
    int keptY = Math.abs(stepY) == 1 && !linear ? 0xFFFF0000 : -1;
    boolean again = sprite.lastShown == sighting(m);
    int size = pair((int) (width >> 32), (int) (height >> 32));
    int look = table.addLook(picture.bitmap(), size, sprite.added(), linear, true, unit, view);
    table.mapTexels(
        look,
        pair(picture.x, picture.y),
        pair(picture.width(), picture.height()),
        stepX,
        0,
        0,
        stepY,
        origin(spanX, keptX, BIAS_X, linear ? 0 : HardEdgeStrips.TIE_X),
        origin(spanY, keptY, BIAS_Y, linear ? 0 : HardEdgeStrips.TIE_Y));
    announce(left, top, width, height, tint);
    table.place(
        (int) (left >> 16) & keptX,
        (int) (top >> 16) & keptY,
        tint,
        look,
        carry(left, width & (PIXEL - 1)),
        carry(top, height & (PIXEL - 1)));

    sprite.lastShown = sighting(m); // The look may have begun a run.
    Stamp stamp = again ? take(sprite, m, linear) : null;
    if (stamp != null) {
      stamp.look = look;
      stamp.keptX = keptX;
      stamp.keptY = keptY;
      stamp.setSize(width, height, view);
    }
    return true;
  }

  /** Returns the way from a pivot to the lower of two edges, with the bias and TO_FIXED. */
  private static double toEdge(double start, double span, double bias) {
    return start + (span < 0 ? span : 0) + bias + TO_FIXED;
  }

  /** Returns the first edge from which a side of some length shows in a view, its sign flipped. */
  private static long first(int viewStart, long length) {
    return (ZERO + (viewStart + 1) * PIXEL - length) ^ Long.MIN_VALUE;
  }

  /** Returns for how far from there it shows, likewise. */
  private static long range(int viewLength, long length) {
    return ((viewLength - 1) * PIXEL + length) ^ Long.MIN_VALUE;
  }

  /** Returns a hash of the run and the scale. A false match only wastes a stamp. */
  private int sighting(Affine m) {
    return table.generation() + Long.hashCode(doubleToRawLongBits(m.a));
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

  /** Comes before a placement that is no mere repeat. */
  private void announce(long left, long top, long width, long height, int tint) {
    if (canvas.needsAnotherExtent()) {
      canvas.touchPixels(whole(left), whole(top), whole(left + width), whole(top + height));
    }
    table.makeRoom();
    table.noteTint(tint);
  }

  private static int whole(long edge) {
    return (short) (edge >> 32);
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

  private static boolean isCommon(StyledSprite sprite, double spanX, double spanY) {
    double width = Math.abs(spanX);
    double height = Math.abs(spanY);
    return width + height <= LARGEST
        && width + width >= Math.max(2, sprite.picture().width())
        && height + height >= Math.max(2, sprite.picture().height())
        && spanX >= -LONGEST_MIRRORED
        && spanY >= -LONGEST_MIRRORED
        && sprite.slices() == null;
  }

  /**
   * Returns a sprite's stamp or a new one, set to a scale, or null if the run has had its share.
   */
  private @Nullable Stamp take(StyledSprite sprite, Affine m, boolean linear) {
    if (stampedIn != table.generation()) {
      clear();
      stampedIn = table.generation();
    }
    if (hinted(sprite).sprite != sprite) {
      if (count == MOST_STAMPS) {
        return null;
      } else if (count == stamps.length) {
        stamps = Arrays.copyOf(stamps, 2 * count);
        for (int i = count; i < stamps.length; i++) {
          stamps[i] = new Stamp();
        }
      }
      sprite.stampHint = count++;
    }
    Stamp stamp = hinted(sprite);
    stamp.sprite = sprite;
    stamp.generation = stampedIn;
    stamp.scaleX = m.a;
    stamp.scaleY = m.d;
    stamp.linear = linear;
    stamp.batch = -1;
    stamp.left = toEdge(m.a * sprite.startX(), m.a * sprite.spanX(), BIAS_X);
    stamp.top = toEdge(m.d * sprite.startY(), m.d * sprite.spanY(), BIAS_Y);
    return stamp;
  }

  /** Returns the way from a placement to the first texel. One moved onto pixels has no tie. */
  private static float origin(double span, int kept, double bias, double tie) {
    double offset = kept == -1 ? ((int) (bias * 0x1p16)) * 0x1p-16 + tie : 0;
    return (float) ((span < 0 ? -span : 0) - offset);
  }
}
