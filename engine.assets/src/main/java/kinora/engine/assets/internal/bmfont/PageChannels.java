package kinora.engine.assets.internal.bmfont;

import java.util.function.IntUnaryOperator;
import kinora.engine.api.internal.image.Premultiplied;
import kinora.engine.assets.internal.bmfont.FontDescription.Channels;
import org.jspecify.annotations.Nullable;

/**
 * Decides how a page's pixels become a glyph's premultiplied ones, in which white takes the text's
 * colour. Most tools write BMFont's usual channel settings whatever their pages hold, so those are
 * checked against the pixels. Only BMFont writes the unusual ones, which are believed.
 */
final class PageChannels {
  private static final int EACH_CHANNEL = 0x01010101;
  private static final int NOWHERE = -1;
  private static final int ALPHA_SHIFT = 24;

  private final FontDescription font;

  /** What each channel holds, from blue up to alpha. */
  private final int[] contents;

  PageChannels(FontDescription font) {
    this.font = font;
    Channels channels = font.channels;
    contents = new int[] {channels.blue(), channels.green(), channels.red(), channels.alpha()};
  }

  /** Returns whether the channels are to be read apart, as they are stored, and not as colours. */
  boolean areSeparate() {
    boolean unequal = contents[0] != contents[1] || contents[1] != contents[2];
    boolean outlineInColor = contents[0] == Channels.OUTLINE;
    return font.packed
        || unequal
        || (font.outline > 0 && (outlineInColor || shiftOf(Channels.GLYPH_AND_OUTLINE) != NOWHERE));
  }

  /** Returns the bit of the one channel that a glyph is packed in, or 0 if it has them all. */
  int packedIn(int bits) {
    return font.packed && (bits == 1 || bits == 2 || bits == 4 || bits == 8) ? bits : 0;
  }

  /** Returns the conversion for a glyph on a premultiplied page, or null if it needs none. */
  @Nullable IntUnaryOperator guessed(PageArea glyph, boolean opaquePage) {
    if (opaquePage) {
      return glyph.isGray() ? mask(0) : null;
    }
    boolean black = contents[0] == Channels.ZERO && glyph.all(pixel -> (pixel & 0xFFFFFF) == 0);
    // By default BMFont writes the coverage in all four channels, which as colour has dark fringes.
    boolean fringed =
        glyph.all(pixel -> pixel == Premultiplied.of((pixel >>> ALPHA_SHIFT) * EACH_CHANNEL))
            && !glyph.all(pixel -> pixel == 0 || pixel == -1);
    return black || fringed ? mask(ALPHA_SHIFT) : null;
  }

  /**
   * Returns the conversion for a glyph on a page as it is stored.
   *
   * @param gray whether the page may have one channel, which then is what the file calls alpha
   */
  IntUnaryOperator declared(int bits, boolean gray) {
    boolean encoded = font.outline > 0 && font.channels.alpha() == Channels.GLYPH_AND_OUTLINE;
    if (font.packed && packedIn(bits) == 0) {
      return Premultiplied::of;
    } else if (font.packed || (gray && font.channels.alpha() < Channels.ZERO)) {
      int shift = font.packed ? 8 * Integer.numberOfTrailingZeros(bits) : 0;
      return encoded ? outlined(shift) : mask(shift);
    }
    int glyph = shiftOf(Channels.GLYPH);
    int outline = shiftOf(Channels.OUTLINE);
    int both = shiftOf(Channels.GLYPH_AND_OUTLINE);
    if (font.outline > 0 && both != NOWHERE) {
      return outlined(both);
    } else if (font.outline > 0 && glyph != NOWHERE && outline != NOWHERE) {
      return pixel -> over(pixel >>> glyph & 0xFF, pixel >>> outline & 0xFF);
    }
    int any = glyph != NOWHERE ? glyph : Math.max(outline, both);
    return any == NOWHERE ? Premultiplied::of : mask(any);
  }

  private int shiftOf(int content) {
    for (int i = contents.length - 1; i >= 0; i--) {
      if (contents[i] == content) {
        return 8 * i;
      }
    }
    return NOWHERE;
  }

  private static IntUnaryOperator mask(int shift) {
    return pixel -> (pixel >>> shift & 0xFF) * EACH_CHANNEL;
  }

  /** The lower half of the levels fades the outline in, and the upper half the glyph over it. */
  private static IntUnaryOperator outlined(int shift) {
    return pixel -> {
      int level = pixel >>> shift & 0xFF;
      int share = (level & 127) * 255 / 127;
      return level < 128 ? over(0, share) : over(share, 255);
    };
  }

  /** Returns a white glyph on a black outline. */
  private static int over(int glyph, int outline) {
    return Math.max(glyph, outline) << ALPHA_SHIFT | glyph * 0x010101;
  }
}
