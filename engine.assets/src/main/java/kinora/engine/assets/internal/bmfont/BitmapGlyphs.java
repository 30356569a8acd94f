package kinora.engine.assets.internal.bmfont;

import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;
import kinora.engine.api.AssetFile;
import kinora.engine.api.internal.image.StyledSprite;
import kinora.engine.api.internal.text.Blanks;
import kinora.engine.api.internal.text.Glyph;
import kinora.engine.api.internal.text.GlyphSprite;
import kinora.engine.api.shape.Path;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.bmfont.FontDescription.CharEntry;
import kinora.engine.assets.internal.bmfont.FontPages.GlyphCut;
import org.jspecify.annotations.Nullable;

/** All that one load of a bitmap font gives. Lengths are in pixels of its pages. */
final class BitmapGlyphs {
  private static final Path NO_OUTLINE = Path.builder().build();

  /** Bold adds a pixel for every so many of a line's height. */
  private static final int LINE_PER_SMEAR = 32;

  private static final int MAX_SMEAR = 16;

  /**
   * A character.
   *
   * @param glyph null if it draws nothing
   */
  record Letter(int codePoint, int advance, @Nullable Glyph glyph) {}

  final String name;
  final int size;
  final int ascent;
  final int descent;
  final boolean colored;
  final KerningTable kerning;

  private final Map<Integer, Letter> letters = new HashMap<>();
  private final GlyphSprite.Copies copies = new GlyphSprite.Copies();
  private final Letter space;
  private final Letter missing;

  BitmapGlyphs(AssetFile file) throws IOException {
    FontDescription font = FontDescription.read(file.bytes());
    String path = file.path();
    name = font.face.isBlank() ? path.substring(path.lastIndexOf('/') + 1) : font.face;
    // The sign tells only how BMFont was asked for the size: by the em, or by the line.
    size = font.size == 0 ? font.lineHeight : Math.abs(font.size);
    ascent = Math.max(0, Math.min(font.lineHeight, font.base));
    descent = font.lineHeight - ascent;
    kerning = new KerningTable(font.pairs, font.codePage);
    var pages = new FontPages(file, font);
    Map<CharEntry, @Nullable GlyphCut> cuts = new LinkedHashMap<>();
    for (CharEntry entry : font.chars) {
      cuts.put(entry, pages.cut(entry));
    }
    colored = pages.isColored();
    for (CharEntry entry : font.chars) {
      int codePoint = font.codePage.codePoint(entry.id());
      Glyph glyph = glyph(codePoint, entry, cuts.get(entry), pages.isHard());
      letters.put(codePoint, new Letter(codePoint, entry.advance(), glyph));
    }
    if (letters.remove(CodePage.NONE) != null && font.codePage == CodePage.OTHER) {
      file.warn("only the ASCII of its character set is read; export it as Unicode");
    }
    space = letters.getOrDefault((int) ' ', new Letter(' ', spaceWidth(font), null));
    missing = standIn();
  }

  boolean has(int codePoint) {
    return codePoint > 0 && letters.containsKey(codePoint);
  }

  /** Returns a character, or what stands for it. */
  Letter letter(int codePoint) {
    Letter letter = codePoint > 0 ? letters.get(codePoint) : null;
    return letter != null ? letter : Blanks.isSpace(codePoint) ? space : missing;
  }

  /** Returns a character drawn out to the right, and as much wider. */
  Letter bold(Letter plain) {
    int smear = Math.max(1, Math.min(MAX_SMEAR, (ascent + descent) / LINE_PER_SMEAR));
    GlyphSprite s = plain.glyph == null ? null : plain.glyph.sprite();
    Glyph glyph =
        s == null
            ? null
            : glyph(
                plain.codePoint,
                new GlyphSprite(s.sprite(), s.left(), s.top(), smear, s.hard(), copies));
    return new Letter(plain.codePoint, plain.advance + (plain.advance > 0 ? smear : 0), glyph);
  }

  private @Nullable Glyph glyph(
      int codePoint, CharEntry entry, @Nullable GlyphCut cut, boolean hard) {
    if (cut == null) {
      return null;
    }
    var sprite = (StyledSprite) StyledSprite.of(cut.image()).withPivot(0, 1);
    int left = entry.across() + cut.lostColumns();
    int top = ascent - entry.down() - cut.lostRows();
    return glyph(codePoint, new GlyphSprite(sprite, left, top, 0, hard, copies));
  }

  /**
   * The box has a pixel to spare, as filtering and the rounding of an outline may reach into it.
   */
  private static Glyph glyph(int codePoint, GlyphSprite s) {
    double right = s.left() + s.sprite().width() + s.smear();
    Rect box = Rect.of(s.left() - 1, s.top() - s.sprite().height() - 1, right + 1, s.top() + 1);
    return new Glyph(codePoint, 0, NO_OUTLINE, box, null, s);
  }

  /** BMFont gives the glyph for missing characters the id -1, and Hiero 0. */
  private Letter standIn() {
    for (int id : new int[] {FontDescription.MISSING, 0, 0xFFFD, '?'}) {
      Letter letter = letters.get(id);
      if (letter != null && (letter.glyph != null || id == FontDescription.MISSING)) {
        return letter;
      }
    }
    return space;
  }

  /** Returns the width of all characters if they have one, and otherwise half of their mean. */
  private static int spaceWidth(FontDescription font) {
    int first = font.chars.get(0).advance();
    boolean fixed = true;
    long sum = 0;
    for (CharEntry entry : font.chars) {
      fixed &= entry.advance() == first;
      sum += entry.advance();
    }
    return Math.max(1, fixed ? first : (int) Math.round(0.5 * sum / font.chars.size()));
  }
}
