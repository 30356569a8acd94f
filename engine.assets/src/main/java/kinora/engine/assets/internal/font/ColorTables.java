package kinora.engine.assets.internal.font;

import java.io.IOException;
import java.lang.System.Logger.Level;
import kinora.engine.assets.internal.colorfont.CbdtGlyphs;
import kinora.engine.assets.internal.colorfont.ColorGlyphs;
import kinora.engine.assets.internal.colorfont.ColrGlyphs;
import kinora.engine.assets.internal.colorfont.SbixGlyphs;
import kinora.engine.assets.internal.platform.GlyphShaper;
import org.jspecify.annotations.Nullable;

/** Chooses the table that a font's colours come from. */
final class ColorTables {
  private ColorTables() {}

  static boolean areIn(FontFile file) {
    return hasLayers(file) || file.has("CBDT") || file.has("sbix");
  }

  /** Returns a font's colour glyphs, or null if it has none that can be drawn. */
  static @Nullable ColorGlyphs read(FontFile file, String name, int unitsPerEm, GlyphShaper shaper)
      throws IOException {
    int count = file.glyphCount();
    if (hasLayers(file)) {
      return new ColrGlyphs(
          file.table("COLR", 14), file.table("CPAL", 12), unitsPerEm, count, shaper::outline);
    } else if (file.has("CBDT")) {
      return new CbdtGlyphs(file.table("CBLC", 8), file.table("CBDT", 4));
    } else if (file.has("sbix")) {
      return new SbixGlyphs(file.table("sbix", 8), count, shaper::outline);
    } else if (file.has("SVG ")) {
      String warning =
          "The font \""
              + name
              + "\" has its colours only in an SVG table, which is not drawn, so it shows"
              + " plain outlines or nothing; use its COLR, CBDT or sbix version";
      System.getLogger("kinora.assets").log(Level.WARNING, () -> warning);
    }
    return null;
  }

  private static boolean hasLayers(FontFile file) {
    return file.has("COLR") && file.has("CPAL");
  }
}
