package kinora.engine.assets.internal.font;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import kinora.engine.api.internal.text.Blanks;
import kinora.engine.api.internal.text.CharacterWidths;
import kinora.engine.api.internal.text.Face;
import kinora.engine.api.internal.text.Glyph;
import kinora.engine.api.internal.text.GlyphPicture;
import kinora.engine.api.internal.text.ShapedRun;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.AssetSeam;
import kinora.engine.assets.internal.colorfont.ColorGlyphs;
import kinora.engine.assets.internal.platform.GlyphShaper;
import org.jspecify.annotations.Nullable;

/** One font. All but the glyphs' places and outlines is read from its own tables. */
final class Typeface implements Face {
  /** A code point that is no character, so that no font has it. */
  private static final char MISSING_SPACE = 0xFDD0;

  private static final char WORD_JOINER = 0x2060;

  /** The one emoji that is also a letter. */
  private static final char INFORMATION = 0x2139;

  /** How many glyphs are looked at to tell a pixel font. */
  private static final int SAMPLES = 48;

  private final Map<Integer, Glyph> glyphs = new HashMap<>();
  private final String name;
  private final FaceMetrics metrics;
  private final GlyphShaper shaper;

  /** The code points that have a glyph. */
  private final BitSet covered;

  private final EmojiSelectors selectors;

  /** The glyph of a space, or -1. */
  private final int spaceGlyph;

  /** The glyphs that have an advance, which marks do not. */
  private final BitSet spacing;

  private final @Nullable ColorGlyphs colors;
  private final Kind kind;

  /** What this face adds to the file's glyphs, or null if it has them as they are. */
  private final @Nullable BoldWeight weight;

  private @Nullable Typeface bold;

  /** The shaper knows the font as {@code id}, which no other font may have. */
  Typeface(FontFile file, String id) throws IOException {
    var characters = new CharacterMap(file);
    selectors = ColorTables.areIn(file) ? EmojiSelectors.prepare(characters) : EmojiSelectors.NONE;
    byte[] copy = ShapingCopy.of(file, characters, id);
    name = FaceName.read(file);
    metrics = FaceMetrics.read(file);
    covered = characters.covered();
    spacing = spacing(file);
    spaceGlyph = covered.get(' ') ? characters.glyph(' ') : -1;
    weight = null;
    shaper = AssetSeam.PLATFORM.openFont(copy, metrics.unitsPerEm());
    colors = ColorTables.read(file, name, metrics.unitsPerEm(), shaper);
    kind = colors == null ? Kind.PLAIN : hasLetters(covered) ? Kind.COLORED : Kind.EMOJI;
    if (!spacing.isEmpty()
        && !ShapingCopy.isAllPictures(file)
        && !shaper.canRead(spacing.stream().limit(8).toArray())) {
      throw new IOException("its outlines are damaged");
    }
  }

  private Typeface(Typeface plain, BoldWeight weight) {
    name = plain.name + " Bold";
    metrics = plain.metrics;
    covered = plain.covered;
    spacing = plain.spacing;
    spaceGlyph = plain.spaceGlyph;
    shaper = plain.shaper;
    selectors = plain.selectors;
    colors = plain.colors;
    kind = plain.kind;
    this.weight = weight;
  }

  private static boolean hasLetters(BitSet covered) {
    return covered.stream().anyMatch(c -> c != INFORMATION && Character.isLetter(c));
  }

  private static BitSet spacing(FontFile file) throws IOException {
    int count = file.glyphCount();
    int listed = Math.max(1, Math.min(count, file.table("hhea", 36).getChar(34)));
    ByteBuffer advances = file.table("hmtx", 4 * listed);
    var spacing = new BitSet(count);
    for (int glyph = 0; glyph < count; glyph++) {
      spacing.set(glyph, advances.getChar(4 * Math.min(glyph, listed - 1)) != 0);
    }
    return spacing;
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public Kind kind() {
    return kind;
  }

  @Override
  public double ascent() {
    return metrics.ems(metrics.ascent());
  }

  @Override
  public double descent() {
    return metrics.ems(metrics.descent());
  }

  @Override
  public double lineGap() {
    return metrics.ems(metrics.lineGap());
  }

  @Override
  public boolean covers(int codePoint) {
    return codePoint >= 0 && covered.get(codePoint);
  }

  @Override
  public Face bold() {
    synchronized (shaper) {
      if (bold == null) {
        bold = weight != null || kind == Kind.EMOJI ? this : new Typeface(this, weightThatSuits());
      }
      return bold;
    }
  }

  private BoldWeight weightThatSuits() {
    // The first glyph stands for those that are missing, and is often in another style.
    List<Path> samples =
        spacing.stream().filter(id -> id > 0).limit(SAMPLES).mapToObj(shaper::outline).toList();
    return BoldWeight.of(samples, metrics.unitsPerEm());
  }

  @Override
  public ShapedRun shape(String text, int start, int end, boolean rightToLeft) {
    synchronized (shaper) {
      return shapeAlone(text, start, end, rightToLeft);
    }
  }

  private ShapedRun shapeAlone(String text, int start, int end, boolean rightToLeft) {
    char[] chars = shapedChars(text);
    GlyphShaper.Placed placed =
        kind == Kind.EMOJI
            ? selectors.shapeCompleted(shaper, chars, start, end, rightToLeft)
            : shaper.shape(chars, start, end, rightToLeft);
    int[] ids = placed.ids();
    double[] places = placed.places();
    if (weight != null) {
      widen(placed, text, start, weight.advance(), rightToLeft);
    }
    int count = ids.length;
    Glyph[] shown = new Glyph[count];
    float[] x = new float[count];
    float[] y = new float[count];
    var widths = new CharacterWidths(text, start, end);
    int kept = 0;
    boolean hasPictures = false;
    for (int i = 0; i < count; i++) {
      int index = Math.min(placed.chars()[i], end - start - 1);
      if (ids[i] < GlyphShaper.FIRST_INVISIBLE && chars[start + index] != MISSING_SPACE) {
        shown[kept] = glyph(ids[i]);
        hasPictures |= shown[kept].picture() != null;
        x[kept] = (float) metrics.ems(places[2 * i]);
        y[kept++] = (float) metrics.ems(places[2 * i + 1]);
      }
      if (spacing.get(ids[i])) {
        widths.add(index, whole(places[2 * i]));
      }
    }
    int width = Math.max(0, whole(places[2 * count]));
    double[] before = widths.widthsBefore(width, metrics.unitsPerEm());
    return new ShapedRun(
        this, Arrays.copyOf(shown, kept), x, y, before, metrics.ems(width), hasPictures, 1);
  }

  /** Adds to each advance. A mark moves with its letter, which it follows in reading order. */
  private void widen(
      GlyphShaper.Placed placed, String text, int start, int extra, boolean rightToLeft) {
    int[] ids = placed.ids();
    double[] places = placed.places();
    int passed = 0;
    int lastSpace = -1;
    for (int i = 0; i < ids.length; i++) {
      boolean advances = spacing.get(ids[i]);
      if (ids[i] == spaceGlyph) {
        // Some shapers give this to a hidden character too, with no advance and its neighbour's
        // index.
        int from = Math.min(start + placed.chars()[i], text.length() - 1);
        advances = from != lastSpace && Blanks.isSpace(text.charAt(from));
        lastSpace = advances ? from : lastSpace;
      }
      boolean grows = advances && glyph(ids[i]).picture() == null;
      places[2 * i] += advances || rightToLeft ? passed : Math.max(0, passed - extra);
      passed += grows ? extra : 0;
    }
    places[2 * ids.length] += passed;
  }

  /**
   * Replaces what versions of the shaper differ over when the font lacks it. With no space in the
   * font, a space is as wide as a missing glyph. A tag or Mongolian selector leaves kerning alone.
   */
  private char[] shapedChars(String text) {
    char[] chars = text.toCharArray();
    for (int i = 0; i < chars.length; i++) {
      int c = text.codePointAt(i);
      if (Blanks.isSpace(c) && !covers(c) && !covers(' ')) {
        chars[i] = MISSING_SPACE;
      } else if (((c >= 0x180B && c <= 0x180F) || (c >= 0xE0020 && c <= 0xE007F)) && !covers(c)) {
        Arrays.fill(chars, i, i + Character.charCount(c), WORD_JOINER);
      } else if (selectors.needsStandIn(text, i)) {
        chars[i] = EmojiSelectors.STAND_IN;
      }
    }
    return chars;
  }

  private static int whole(double units) {
    return (int) Math.floor(units + 0.5);
  }

  private Glyph glyph(int id) {
    Glyph glyph = glyphs.get(id);
    if (glyph == null) {
      GlyphPicture picture = colors == null ? null : colors.picture(id);
      Path plain = picture == null ? shaper.outline(id) : Path.builder().build();
      Path outline = weight == null ? plain : weight.thicken(plain, metrics.unitsPerEm());
      Rect box = picture == null ? outline.boundingBox() : picture.box();
      glyph = new Glyph(id, glyphs.size(), outline, box, picture, null);
      glyphs.put(id, glyph);
    }
    return glyph;
  }
}
