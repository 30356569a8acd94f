package kinora.engine.assets.internal.aseprite;

import java.io.IOException;
import kinora.engine.assets.internal.atlas.PixelRect;
import kinora.engine.assets.internal.source.SizeLimits;

/** Adds up the time and memory that a sprite will take, before any of it is unpacked. */
final class PaintBudget {
  private static final long MOST_WORK = 200_000_000;

  /** The least that a cel or group costs, in pixels. */
  private static final int LEAST_WORK = 1000;

  /** The least that a row of one costs. */
  private static final int LEAST_ROW = 16;

  /** What a pixel costs in a mode other than normal. */
  private static final int BLENDED_WORK = 4;

  private long work;
  private long kept;
  private long scratch;

  /**
   * Counts a cel or group that covers a box, and for which rows of pixels or tiles are unpacked.
   *
   * @param stored the bytes that those are unpacked from, anew in each frame that links to them
   */
  void paint(PixelRect box, AsepriteBlend blend, int columns, int rows, long stored)
      throws IOException {
    long unpacked = Math.max(stored, (long) Math.max(LEAST_ROW, columns) * rows);
    long painted = (long) Math.max(LEAST_ROW, box.width()) * box.height();
    long blending = blend == AsepriteBlend.NORMAL ? painted : painted * BLENDED_WORK;
    work += Math.max(LEAST_WORK, Math.max(unpacked, blending));
    if (work > MOST_WORK) {
      throw new IOException(
          "the cels of its frames are past the limit of 200 million pixels; merge layers, or split the sprite");
    }
  }

  /** Counts the pixels of a frame or a tileset. */
  void keep(long pixels) throws IOException {
    if (pixels > SizeLimits.BYTES / 4 - kept) {
      throw new IOException(
          "its frames and tiles are past the limit of 256 MiB, at 4 bytes a pixel; split the sprite");
    }
    kept += pixels;
    borrow(0);
  }

  /** Counts pixels that are needed only while one frame is painted. */
  void borrow(long pixels) throws IOException {
    scratch = Math.max(scratch, pixels);
    // Large arrays leave gaps in a heap, and the game has to fit beside them.
    SizeLimits.checkHeap("painting its frames", 2 * 4 * (kept + scratch));
  }
}
