package kinora.engine.api.internal.image;

import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import kinora.engine.api.backend.Bitmap;
import org.jspecify.annotations.Nullable;

/** A bitmap, with the reduced copies that have been made of its regions. */
public final class PixelBitmap implements Bitmap {
  /** Where a draw list last put this. Lists check it before they use it, so threads may race. */
  public int placeInList;

  private final int width;
  private final int height;
  private final int[] pixels;
  private final @Nullable ChangedSquares changes;
  private int translucent;

  /** In a reduced copy of a mutable bitmap, the version of that bitmap which it shows. */
  private long shown;

  // Threads that race on these two at worst make a copy twice or keep a few too many.
  private volatile @Nullable Map<BitmapReduction, PixelBitmap> reduced;
  private long reducedCost;

  /** Takes over an array from {@link #allocate} that holds premultiplied pixels. */
  public PixelBitmap(int width, int height, int[] pixels) {
    this(width, height, pixels, false);
  }

  public PixelBitmap(int width, int height, int[] pixels, boolean mutable) {
    this.width = width;
    this.height = height;
    this.pixels = pixels;
    changes = mutable ? new ChangedSquares(width, height) : null;
    translucent = countTranslucent(0, 0, width, height);
  }

  public static int[] allocate(int width, int height) {
    return new int[width * height + PADDING];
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
  public int[] pixels() {
    return pixels;
  }

  @Override
  public boolean isOpaque() {
    return translucent == 0;
  }

  @Override
  public long version() {
    return changes == null ? 0 : changes.version();
  }

  @Override
  public void changesSince(long version, Regions regions) {
    if (changes != null) {
      changes.since(version, regions);
    }
  }

  boolean isMutable() {
    return changes != null;
  }

  /** Comes before writing to a region of a mutable bitmap. */
  void beginChange(int left, int top, int right, int bottom) {
    translucent -= countTranslucent(left, top, right, bottom);
  }

  /** Comes after writing to that region. */
  void endChange(int left, int top, int right, int bottom) {
    translucent += countTranslucent(left, top, right, bottom);
    markRecolored(left, top, right, bottom);
  }

  /** Comes after a write that changed no alpha, and needs no {@link #beginChange}. */
  public void markRecolored(int left, int top, int right, int bottom) {
    Objects.requireNonNull(changes).mark(left, top, right, bottom);
  }

  /** Returns a reduced copy. The copies kept take a few times the bitmap's own memory at most. */
  PixelBitmap reduce(BitmapReduction reduction) {
    Map<BitmapReduction, PixelBitmap> copies = reduced;
    if (copies == null || reducedCost > 4L * pixels.length + 65_536) {
      copies = new ConcurrentHashMap<>();
      reduced = copies;
      reducedCost = 0;
    }
    PixelBitmap copy = copies.get(reduction);
    if (copy == null) {
      copy = reduction.apply(this);
      copy.shown = version();
      copies.put(reduction, copy);
      reducedCost += copy.pixels.length;
    }
    return copy;
  }

  /** Returns whether this reduced copy lacks a change to its source. */
  boolean isBehind(PixelBitmap source) {
    return shown != source.version();
  }

  void catchUp(PixelBitmap source, BitmapReduction reduction) {
    source.changesSince(shown, (l, t, r, b) -> reduction.refresh(source, this, l, t, r, b));
    shown = source.version();
  }

  private int countTranslucent(int left, int top, int right, int bottom) {
    int opaque = 0;
    for (int y = top; y < bottom; y++) {
      for (int i = y * width + left; i < y * width + right; i++) {
        opaque += ((pixels[i] >>> 24) + 1) >> 8;
      }
    }
    return (right - left) * (bottom - top) - opaque;
  }
}
