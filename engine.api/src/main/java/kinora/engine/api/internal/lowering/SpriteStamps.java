package kinora.engine.api.internal.lowering;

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
 * All that does not depend on its place is worked out once, as a stamp, so that each further copy
 * costs a few additions and four ints of the list. It covers the pixels that {@link SpriteLowering}
 * would give it.
 */
final class SpriteStamps {
  private static final int MOST_STAMPS = 4096;

  /** Added to a number below 2^15, this leaves it in the low bits, rounded to 65,536ths. */
  private static final double TO_FIXED = 0x1.8p36;

  /** Keeps every edge within what those bits hold. */
  private static final double FURTHEST = 30_000;

  /** The most pixels along two sides together. */
  private static final double LARGEST = 2048;

  private final ListRecorder canvas;
  private final PixelBox source = new PixelBox();
  private final Affine texels = new Affine();

  private Stamp[] stamps = {};
  private int count;
  private int nextToReplace;

  /** A sprite under one scale and filter. */
  private static final class Stamp {
    final Side across = new Side(HardEdgeStrips.TIE_X);
    final Side down = new Side(HardEdgeStrips.TIE_Y);
    @Nullable StyledSprite sprite;
    boolean linear;

    /** How far from the surface's corner its pivot may be, or less than 0 if this way is closed. */
    double reach;

    /** Its look in the list, or -1. */
    int look;
  }

  /** A stamp along one axis, in pixels. */
  private static final class Side {
    private final double tie;

    /** Moves an edge so that rounding down finds the first pixel whose centre is at or past it. */
    private final double bias;

    double scale;

    /** From the pivot to each edge, with the bias. */
    double low;

    double high;

    /** A pixel less than it usually covers. */
    int leastPixels;

    /** The bits of a place that matter. Unfiltered texels of one pixel move onto the pixels. */
    int keptBits;

    /** The fraction in the place of a sprite whose edge lies between two pixels. */
    int onGrid;

    /** The length of a texel, and the way from the place to the first. */
    double step;

    double origin;

    Side(double tie) {
      this.tie = tie;
      bias = 0.5 - tie - 0x1p-17;
    }

    /** Returns the length, or infinity if the sprite is so small that it needs more care. */
    double set(double newScale, double start, double span, int texelCount, boolean linear) {
      scale = newScale;
      double signed = scale * span;
      double length = Math.abs(signed);
      low = scale * start + Math.min(signed, 0) + bias;
      high = low + length;
      leastPixels = (int) (length - 0.5);
      step = signed / texelCount;
      boolean snaps = !linear && Math.abs((float) step) == 1;
      keptBits = snaps ? 0xFFFF0000 : -1;
      onGrid = fixed(bias) & keptBits;
      origin = Math.max(-signed, 0) - onGrid * 0x1p-16 - (linear || snaps ? 0 : tie);
      return length + length < Math.max(2, texelCount) ? Double.POSITIVE_INFINITY : length;
    }
  }

  SpriteStamps(ListRecorder canvas) {
    this.canvas = canvas;
  }

  /** Forgets every sprite, since the list has changed. */
  void clear() {
    while (count > 0) {
      stamps[--count].sprite = null;
    }
  }

  /** Draws a sprite with its pivot at a point, or returns false if it is not of the common kind. */
  boolean tryDraw(StyledSprite sprite, double x, double y, Affine m, int tint, boolean linear) {
    // The sine of a half turn is not quite zero.
    if (Math.abs(m.b) > 1e-15 * Math.abs(m.a) || Math.abs(m.c) > 1e-15 * Math.abs(m.d)) {
      return false;
    }
    Stamp stamp = find(sprite, m, linear);
    double pivotX = m.x(x, y);
    double pivotY = m.y(x, y);
    if (!(Math.abs(pivotX) + Math.abs(pivotY) < stamp.reach)) {
      return false;
    }
    place(stamp, sprite, pivotX, pivotY, tint);
    return true;
  }

  private void place(Stamp stamp, StyledSprite sprite, double pivotX, double pivotY, int tint) {
    Side across = stamp.across;
    Side down = stamp.down;
    int x = fixed(pivotX + across.low) & across.keptBits;
    int y = fixed(pivotY + down.low) & down.keptBits;
    int right = fixed(pivotX + across.high) >> 16;
    int bottom = fixed(pivotY + down.high) >> 16;
    int columns = right - (x >> 16);
    int rows = bottom - (y >> 16);
    if (columns > 0 && rows > 0 && canvas.touchPixels(x >> 16, y >> 16, right, bottom)) {
      QuadTable table = canvas.list.quads;
      if (!table.canPlace(stamp.look)) {
        addLook(stamp, sprite, table);
      }
      table.place(
          x,
          y,
          tint,
          stamp.look,
          columns - across.leastPixels,
          rows - down.leastPixels,
          x ^ across.onGrid | y ^ down.onGrid);
    }
  }

  @SuppressWarnings("ReferenceEquality") // An equal sprite only gets a stamp of its own.
  private Stamp find(StyledSprite sprite, Affine m, boolean linear) {
    int slot = sprite.stampHint;
    if (slot >= count || stamps[slot].sprite != sprite) {
      return measure(take(sprite), sprite, m, linear);
    }
    Stamp stamp = stamps[slot];
    boolean fits = stamp.across.scale == m.a && stamp.down.scale == m.d && stamp.linear == linear;
    return fits ? stamp : measure(stamp, sprite, m, linear);
  }

  private Stamp take(StyledSprite sprite) {
    int slot = count < MOST_STAMPS ? count++ : nextToReplace++ & (MOST_STAMPS - 1);
    if (slot == stamps.length) {
      stamps = Arrays.copyOf(stamps, Math.max(16, 2 * slot));
      for (int i = slot; i < stamps.length; i++) {
        stamps[i] = new Stamp();
      }
    }
    sprite.stampHint = slot;
    stamps[slot].sprite = sprite;
    return stamps[slot];
  }

  private static Stamp measure(Stamp stamp, StyledSprite sprite, Affine m, boolean linear) {
    BitmapImage picture = sprite.picture();
    double lengths =
        stamp.across.set(m.a, sprite.startX(), sprite.spanX(), picture.width(), linear)
            + stamp.down.set(m.d, sprite.startY(), sprite.spanY(), picture.height(), linear);
    boolean common = lengths <= LARGEST && sprite.slices() == null;
    stamp.reach = common ? FURTHEST - Math.abs(stamp.across.low) - Math.abs(stamp.down.low) : -1;
    stamp.linear = linear;
    stamp.look = -1;
    return stamp;
  }

  private void addLook(Stamp stamp, StyledSprite sprite, QuadTable table) {
    Side across = stamp.across;
    Side down = stamp.down;
    stamp.look =
        table.look(
            SpriteLowering.select(sprite.picture(), 0, 0, source),
            source,
            texels.set(across.step, 0, 0, down.step, across.origin, down.origin),
            across.leastPixels,
            down.leastPixels,
            sprite.added(),
            stamp.linear,
            true,
            canvas.view);
  }

  private static int fixed(double pixels) {
    return (int) Double.doubleToRawLongBits(pixels + TO_FIXED);
  }
}
