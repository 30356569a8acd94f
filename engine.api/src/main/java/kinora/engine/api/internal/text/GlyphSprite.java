package kinora.engine.api.internal.text;

import java.util.function.Supplier;
import kinora.engine.api.internal.image.StyledSprite;

/**
 * A bitmap font's glyph. Lengths are in pixels of its page.
 *
 * @param sprite its region of the page, with the pivot at the top left corner
 * @param left the x of that corner from the glyph's origin
 * @param top the y of that corner above the baseline
 * @param smear how far it is drawn out to the right, to be bold
 * @param hard whether every pixel of its font is clear or opaque
 * @param copies those of all its font's glyphs
 */
public record GlyphSprite(
    StyledSprite sprite, int left, int top, int smear, boolean hard, Copies copies) {

  /** The altered copies of a font's glyphs that were drawn lately. They are freed with it. */
  public static final class Copies {
    /** What a copy costs besides its pixels. */
    private static final int ENTRY_BYTES = 800;

    private final RecentCache<Object, StyledSprite> kept = new RecentCache<>();

    /** Returns the copy that a key describes, and paints it if it is not kept. */
    public StyledSprite find(Object key, Supplier<StyledSprite> painter) {
      StyledSprite copy = kept.get(key);
      if (copy == null) {
        copy = painter.get();
        kept.put(key, copy, ENTRY_BYTES + 4L * copy.picture().width() * copy.picture().height());
      }
      return copy;
    }
  }
}
