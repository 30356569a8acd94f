package kinora.engine.api.internal.image;

import java.util.Objects;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Image;
import org.jspecify.annotations.Nullable;

/** An image: the whole of a bitmap, or a region of another picture's. */
public final class BitmapImage implements Image {
  /** Enough to bring the largest image to one pixel. */
  private static final int MAX_HALVINGS = 14;

  public final int x;
  public final int y;
  private final BitmapImage whole;
  private final int width;
  private final int height;
  private PixelBitmap pixels;
  private @Nullable Reduced reduced;

  /**
   * Shared by the nodes that show this as it is. It is immutable, so threads may race to set it.
   */
  @Nullable StyledSprite plainSprite;

  /** The copies that this region has used, by their halvings, to spare a look-up in the bitmap. */
  private static final class Reduced {
    final PixelBitmap source;
    final @Nullable PixelBitmap[] copies = new PixelBitmap[(MAX_HALVINGS + 1) * (MAX_HALVINGS + 1)];

    Reduced(PixelBitmap source) {
      this.source = source;
    }
  }

  public BitmapImage(PixelBitmap pixels) {
    this.whole = this;
    this.pixels = pixels;
    this.x = 0;
    this.y = 0;
    this.width = pixels.width();
    this.height = pixels.height();
  }

  private BitmapImage(BitmapImage whole, int x, int y, int width, int height) {
    this.whole = whole;
    this.pixels = whole.pixels;
    this.x = x;
    this.y = y;
    this.width = width;
    this.height = height;
  }

  public static BitmapImage ofArgb(int width, int height, int[] argb) {
    Require.between("image width", width, 1, MAX_SIZE);
    Require.between("image height", height, 1, MAX_SIZE);
    if (argb.length != width * height) {
      throw new IllegalArgumentException(
          "a %d x %d image needs %d pixels, but the array holds %d"
              .formatted(width, height, width * height, argb.length));
    }
    int[] premultiplied = PixelBitmap.allocate(width, height);
    for (int i = 0; i < argb.length; i++) {
      premultiplied[i] = Premultiplied.of(argb[i]);
    }
    return new BitmapImage(new PixelBitmap(width, height, premultiplied));
  }

  /**
   * Gives this picture, and every region taken from it, the pixels of another, for hot reload. Call
   * it on the frame thread, between frames.
   *
   * @return false, having changed nothing, if the sizes differ, since nodes and regions rely on it
   */
  public boolean replace(BitmapImage fresh) {
    PixelBitmap next = fresh.bitmap();
    if (next.width() != whole.width || next.height() != whole.height) {
      return false;
    }
    whole.pixels = next;
    return true;
  }

  public PixelBitmap bitmap() {
    return whole.pixels;
  }

  /** Returns this region averaged down, its width and height each halved a number of times. */
  public PixelBitmap reduced(int halvingsX, int halvingsY) {
    PixelBitmap source = bitmap();
    Reduced known = reduced;
    if (known == null || known.source != source) {
      known = new Reduced(source);
      reduced = known;
    }
    int index = halvingsX * (MAX_HALVINGS + 1) + halvingsY;
    PixelBitmap copy = known.copies[index];
    if (copy == null) {
      int toWidth = ((width - 1) >> halvingsX) + 1;
      int toHeight = ((height - 1) >> halvingsY) + 1;
      copy = source.reduce(new BitmapReduction(x, y, width, height, toWidth, toHeight));
      known.copies[index] = copy;
    }
    if (copy.isBehind(source)) {
      copy.catchUp(source, new BitmapReduction(x, y, width, height, copy.width(), copy.height()));
    }
    return copy;
  }

  /** Returns this picture, or a copy of it if its pixels can change. */
  public Image frozen() {
    return bitmap().isMutable() ? ofArgb(width, height, toArgb()) : this;
  }

  @Override
  public int width() {
    return width;
  }

  @Override
  public int height() {
    return height;
  }

  @Override
  public int argb(int column, int row) {
    Require.between("x", column, 0, width - 1);
    Require.between("y", row, 0, height - 1);
    PixelBitmap source = bitmap();
    return Premultiplied.toStraight(source.pixels()[(y + row) * source.width() + x + column]);
  }

  @Override
  public int[] toArgb() {
    PixelBitmap source = bitmap();
    int[] argb = new int[width * height];
    for (int row = 0; row < height; row++) {
      int start = (y + row) * source.width() + x;
      for (int column = 0; column < width; column++) {
        argb[row * width + column] = Premultiplied.toStraight(source.pixels()[start + column]);
      }
    }
    return argb;
  }

  @Override
  public BitmapImage region(int left, int top, int w, int h) {
    requireRegion(left, top, w, h);
    return new BitmapImage(whole, x + left, y + top, w, h);
  }

  void requireRegion(int left, int top, int w, int h) {
    if (left < 0 || top < 0 || w < 1 || h < 1 || w > width - left || h > height - top) {
      throw new IllegalArgumentException(
          "a region must hold a pixel and lie within the %d x %d image, but is %d x %d at (%d, %d)"
              .formatted(width, height, w, h, left, top));
    }
  }

  @Override
  @SuppressWarnings("ReferenceEquality") // The whole picture's identity stands for its pixels.
  public boolean equals(@Nullable Object other) {
    return other instanceof BitmapImage that
        && whole == that.whole
        && x == that.x
        && y == that.y
        && width == that.width
        && height == that.height;
  }

  @Override
  public int hashCode() {
    return Objects.hash(System.identityHashCode(whole), x, y, width, height);
  }

  @Override
  public String toString() {
    return "Image[" + width + " x " + height + "]";
  }
}
