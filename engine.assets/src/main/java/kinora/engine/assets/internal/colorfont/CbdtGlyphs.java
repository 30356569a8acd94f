package kinora.engine.assets.internal.colorfont;

import java.io.IOException;
import java.nio.ByteBuffer;
import kinora.engine.api.internal.text.GlyphPicture;
import org.jspecify.annotations.Nullable;

/** Reads the PNGs of a CBDT table, which its CBLC table lists. Each comes from its largest size. */
public final class CbdtGlyphs implements ColorGlyphs {
  private static final int MAX_SIZES = 64;
  private static final int MAX_RANGES = 65_536;
  private static final int SIZE_BYTES = 48;

  // The formats of an image: after small metrics, after big ones, and with those of its index.
  private static final int SMALL = 17;
  private static final int BIG = 18;
  private static final int BARE = 19;

  private final TableBytes index;
  private final TableBytes images;
  private final long sizes;

  public CbdtGlyphs(ByteBuffer cblc, ByteBuffer cbdt) throws IOException {
    index = new TableBytes("CBLC", cblc);
    images = new TableBytes("CBDT", cbdt);
    sizes = index.u32(4);
    if (sizes > MAX_SIZES) {
      throw index.damaged("it lists " + sizes + " sizes, and the limit is " + MAX_SIZES);
    }
    for (long size = 8; size < 8 + sizes * SIZE_BYTES; size += SIZE_BYTES) {
      index.require(size, SIZE_BYTES);
      index.require(index.u32(size), 8 * index.u32(size + 8));
    }
  }

  @Override
  public @Nullable GlyphPicture picture(int glyph) {
    GlyphPicture best = null;
    try {
      for (long size = 8; size < 8 + sizes * SIZE_BYTES; size += SIZE_BYTES) {
        GlyphPicture found = inSize(size, glyph);
        best = found != null && (best == null || found.detail() > best.detail()) ? found : best;
      }
      return best;
    } catch (IOException damaged) {
      return best;
    }
  }

  private @Nullable GlyphPicture inSize(long size, int glyph) throws IOException {
    long ranges = index.u32(size);
    long end = ranges + 8 * Math.min(MAX_RANGES, index.u32(size + 8));
    for (long range = ranges; range < end; range += 8) {
      if (glyph >= index.u16(range) && glyph <= index.u16(range + 2)) {
        long list = ranges + index.u32(range + 4);
        long offset = offset(list, glyph, glyph - index.u16(range));
        return offset < 0 ? null : image(list, index.u32(list + 4) + offset, index.u8(size + 45));
      }
    }
    return null;
  }

  /** Returns where a glyph's image is among those of its range, or -1 if it has none. */
  private long offset(long list, int glyph, int place) throws IOException {
    long body = list + 8;
    return switch (index.u16(list)) {
      case 1 -> unlessEmpty(index.u32(body + 4L * place), index.u32(body + 4L * place + 4));
      case 2 -> index.u32(body) * place;
      case 3 -> unlessEmpty(index.u16(body + 2L * place), index.u16(body + 2L * place + 2));
      case 4 -> {
        long pair = index.find(body + 4, index.u32(body), 4, glyph);
        yield pair < 0 ? -1 : index.u16(pair + 2);
      }
      case 5 -> {
        long listed = index.find(body + 16, index.u32(body + 12), 2, glyph);
        yield listed < 0 ? -1 : index.u32(body) * ((listed - body - 16) / 2);
      }
      default -> -1;
    };
  }

  private static long unlessEmpty(long start, long end) {
    return end > start ? start : -1;
  }

  private @Nullable GlyphPicture image(long list, long at, int pixelsPerEm) throws IOException {
    int format = index.u16(list + 2);
    if (format < SMALL || format > BARE || pixelsPerEm == 0) {
      return null;
    }
    // All metrics begin with the height, the width, and the left and top edges.
    byte[] metrics = format == BARE ? index.copy(list + 12, 4) : images.copy(at, 4);
    long length = at + (format == SMALL ? 5 : format == BIG ? 8 : 0);
    double left = (double) metrics[2] / pixelsPerEm;
    double bottom = (double) (metrics[3] - (metrics[0] & 0xFF)) / pixelsPerEm;
    return new PngGlyph(images, length + 4, images.u32(length), left, bottom, pixelsPerEm);
  }
}
