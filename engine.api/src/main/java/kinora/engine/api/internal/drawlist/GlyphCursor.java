package kinora.engine.api.internal.drawlist;

import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.GlyphRun;

/** Reads a glyph run: its code, count and colour, then a mask and a place for each glyph. */
public final class GlyphCursor extends RecordCursor implements GlyphRun {
  static final int HEADER = 3;

  GlyphCursor(RecordedDrawList list) {
    super(list);
  }

  @Override
  public int count() {
    return data[at + 1];
  }

  @Override
  public int color() {
    return data[at + 2];
  }

  @Override
  public Bitmap mask(int glyph) {
    return list.bitmaps[data[at + HEADER + 2 * glyph]];
  }

  @Override
  public int x(int glyph) {
    return low(HEADER + 2 * glyph + 1);
  }

  @Override
  public int y(int glyph) {
    return high(HEADER + 2 * glyph + 1);
  }
}
