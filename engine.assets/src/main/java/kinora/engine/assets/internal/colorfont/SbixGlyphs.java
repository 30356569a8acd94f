package kinora.engine.assets.internal.colorfont;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.function.IntFunction;
import kinora.engine.api.internal.text.GlyphPicture;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Rect;
import org.jspecify.annotations.Nullable;

/** Reads the PNGs of an sbix table. Each comes from its largest size. */
public final class SbixGlyphs implements ColorGlyphs {
  private static final int MAX_SIZES = 64;
  private static final int PNG = 0x706E_6720;

  /** The kind of image that is another glyph's. */
  private static final int DUPLICATE = 0x6475_7065;

  private final TableBytes table;
  private final int glyphCount;
  private final IntFunction<Path> outlines;
  private final long sizes;

  public SbixGlyphs(ByteBuffer sbix, int glyphCount, IntFunction<Path> outlines)
      throws IOException {
    table = new TableBytes("sbix", sbix);
    this.glyphCount = glyphCount;
    this.outlines = outlines;
    sizes = table.u32(4);
    if (sizes > MAX_SIZES) {
      throw table.damaged("it lists " + sizes + " sizes, and the limit is " + MAX_SIZES);
    }
    for (long i = 0; i < sizes; i++) {
      table.require(table.u32(8 + 4 * i), 8 + 4L * glyphCount);
    }
  }

  @Override
  public @Nullable GlyphPicture picture(int glyph) {
    GlyphPicture best = null;
    try {
      for (long i = 0; i < sizes; i++) {
        GlyphPicture found = inSize(table.u32(8 + 4 * i), glyph, true);
        best = found != null && (best == null || found.detail() > best.detail()) ? found : best;
      }
      return best;
    } catch (IOException damaged) {
      return best;
    }
  }

  private @Nullable GlyphPicture inSize(long size, int glyph, boolean mayRefer) throws IOException {
    int pixelsPerEm = table.u16(size);
    if (glyph >= glyphCount || pixelsPerEm == 0) {
      return null;
    }
    long at = size + table.u32(size + 4 + 4L * glyph);
    long length = size + table.u32(size + 8 + 4L * glyph) - at - 8;
    long kind = length > 0 ? table.u32(at + 4) : 0;
    if (kind != PNG) {
      return kind == DUPLICATE && mayRefer ? inSize(size, table.u16(at + 8), false) : null;
    }
    // The image is placed from the corner of the glyph's outline, if it has one.
    Rect outline = outlines.apply(glyph).boundingBox();
    double left = outline.minX() + (double) table.s16(at) / pixelsPerEm;
    double bottom = outline.minY() + (double) table.s16(at + 2) / pixelsPerEm;
    return new PngGlyph(table, at + 8, length, left, bottom, pixelsPerEm);
  }
}
