package kinora.engine.assets.internal.bmfont;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.function.IntUnaryOperator;
import kinora.engine.api.AssetFile;
import kinora.engine.api.internal.image.BitmapImage;
import kinora.engine.api.internal.image.PixelBitmap;
import kinora.engine.assets.internal.bmfont.FontDescription.CharEntry;
import kinora.engine.assets.internal.image.ImageDecoder;
import kinora.engine.assets.internal.image.StoredPixels;
import kinora.engine.assets.internal.platform.AssetPlatform.Pixels;
import kinora.engine.assets.internal.source.MovedFiles;
import kinora.engine.assets.internal.source.SizeLimits;
import org.jspecify.annotations.Nullable;

/**
 * Cuts glyphs from a font's pages, each of which is loaded when the first needs it. A glyph that is
 * a picture as it stands is a region of its page. Any other is converted into a copy of the page.
 */
final class FontPages {
  /** The most pixels in all glyphs together, which may overlap. */
  private static final int MAX_GLYPH_PIXELS = 1 << 26;

  /** A glyph's pixels, and the columns and rows that the page's edge took from its top left. */
  record GlyphCut(BitmapImage image, int lostColumns, int lostRows) {}

  /**
   * A page as it is read.
   *
   * @param pixels premultiplied if there is an image, and otherwise as they are stored
   */
  @SuppressWarnings("ArrayRecordComponent") // Pages are never compared.
  private record LoadedPage(
      int width, int height, int[] pixels, boolean opaque, @Nullable BitmapImage image) {}

  /** Packed glyphs lie on top of one another, so each channel needs a copy. */
  private record CopyKey(String reference, int channel) {}

  private final AssetFile file;
  private final FontDescription font;
  private final PageChannels channels;
  private final Map<String, LoadedPage> loaded = new HashMap<>();
  private final Map<CopyKey, BitmapImage> copies = new HashMap<>();
  private long pagePixels;
  private long lastPagePixels;
  private boolean warned;

  // What the pixels of all the glyphs so far have been.
  private boolean hard = true;
  private boolean colored;

  FontPages(AssetFile file, FontDescription font) throws IOException {
    this.file = file;
    this.font = font;
    channels = new PageChannels(font);
    long glyphPixels = 0;
    for (CharEntry entry : font.chars) {
      glyphPixels += (long) entry.width() * entry.height();
    }
    if (glyphPixels > MAX_GLYPH_PIXELS) {
      throw new IOException(
          "its glyphs have " + glyphPixels + " pixels, and the limit is " + MAX_GLYPH_PIXELS);
    }
    checkMemory(font.pagePixels * font.pagesInUse().size());
  }

  /** Returns whether every pixel cut so far is clear or opaque. */
  boolean isHard() {
    return hard;
  }

  /** Returns whether any is other than grey. */
  boolean isColored() {
    return colored;
  }

  /** Returns a glyph's picture, or null if it draws nothing. */
  @Nullable GlyphCut cut(CharEntry entry) throws IOException {
    if (entry.width() == 0 || entry.height() == 0) {
      return null;
    }
    String reference = font.pages.get(entry.page());
    if (reference == null) {
      throw new IOException(
          "char %s is on page %s, which the font does not list"
              .formatted(entry.id(), entry.page()));
    }
    LoadedPage page = page(reference);
    PageArea area = area(entry, page, reference);
    IntUnaryOperator conversion =
        page.image == null
            ? channels.declared(entry.channels(), page.opaque && area.isGray())
            : channels.guessed(area, page.opaque);
    BitmapImage source = page.image;
    if (conversion != null) {
      source = copy(new CopyKey(reference, channels.packedIn(entry.channels())), page);
      area = area.convert(conversion, source.bitmap().pixels());
    }
    if (source == null || area.all(pixel -> pixel == 0)) {
      return null;
    }
    hard = hard && area.all(pixel -> pixel == 0 || pixel >>> 24 == 255);
    colored = colored || !area.isGray();
    return new GlyphCut(
        source.region(area.x(), area.y(), area.width(), area.height()),
        area.x() - entry.x(),
        area.y() - entry.y());
  }

  /** Returns the part of a glyph that is on its page. Padding may hang over the edge. */
  private PageArea area(CharEntry entry, LoadedPage page, String reference) throws IOException {
    int x = Math.max(0, entry.x());
    int y = Math.max(0, entry.y());
    int width = Math.min(page.width, entry.x() + entry.width()) - x;
    int height = Math.min(page.height, entry.y() + entry.height()) - y;
    if (width < entry.width() || height < entry.height()) {
      String problem =
          "char %s, of %s x %s at (%s, %s), does not fit in %s, which is %s x %s"
              .formatted(
                  entry.id(),
                  entry.width(),
                  entry.height(),
                  entry.x(),
                  entry.y(),
                  reference,
                  page.width,
                  page.height);
      if (width < 1 || height < 1) {
        throw new IOException(problem + "; export the font and its pages together");
      }
      if (!warned) {
        file.warn(problem + "; it is cut off at the edge");
        warned = true;
      }
    }
    return new PageArea(page.pixels, page.width, x, y, width, height);
  }

  private LoadedPage page(String reference) throws IOException {
    LoadedPage page = loaded.get(reference);
    if (page == null) {
      // A font's pages are of one size, whatever its file says that is.
      checkMemory(pagePixels + lastPagePixels);
      page = channels.areSeparate() ? stored(reference) : picture(reference);
      count(page);
      loaded.put(reference, page);
    }
    return page;
  }

  private LoadedPage picture(String reference) {
    var image = (BitmapImage) MovedFiles.load(file, reference, ImageDecoder.INSTANCE);
    PixelBitmap bitmap = image.bitmap();
    return new LoadedPage(image.width(), image.height(), bitmap.pixels(), bitmap.isOpaque(), image);
  }

  private LoadedPage stored(String reference) {
    Pixels page = MovedFiles.load(file, reference, StoredPixels.DECODER);
    var whole = new PageArea(page.argb(), page.width(), 0, 0, page.width(), page.height());
    boolean opaque = whole.all(pixel -> pixel >>> 24 == 255);
    return new LoadedPage(page.width(), page.height(), page.argb(), opaque, null);
  }

  /** Returns a bitmap to convert glyphs into. It is made clear, so it never counts as opaque. */
  private BitmapImage copy(CopyKey key, LoadedPage page) throws IOException {
    BitmapImage copy = copies.get(key);
    if (copy == null) {
      count(page);
      int[] pixels = PixelBitmap.allocate(page.width, page.height);
      copy = new BitmapImage(new PixelBitmap(page.width, page.height, pixels));
      copies.put(key, copy);
    }
    return copy;
  }

  private void count(LoadedPage page) throws IOException {
    lastPagePixels = (long) page.width * page.height;
    pagePixels += lastPagePixels;
    checkMemory(pagePixels);
  }

  /** There must be room left to decode the next page. */
  private static void checkMemory(long pixels) throws IOException {
    SizeLimits.checkTotal("the font with its pages", 4 * pixels, 2);
  }
}
