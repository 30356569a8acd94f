package kinora.engine.assets.internal.colorfont;

import kinora.engine.api.internal.text.GlyphPicture;
import org.jspecify.annotations.Nullable;

/** The glyphs that a font has in colour. One thread at a time uses it. */
public interface ColorGlyphs {
  /** Returns a glyph's picture, or null if it has none, or one that is damaged. */
  @Nullable GlyphPicture picture(int glyph);
}
