package kinora.engine.api.internal.lowering;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import kinora.engine.api.internal.image.PixelBitmap;
import kinora.engine.api.internal.text.GlyphPicture;
import kinora.engine.api.shape.Rect;

/** The bitmaps of the colour glyphs that a game has shown lately. */
final class GlyphPaintings {
  /** The last frame's bitmaps stay even past this, or a full screen would paint all in each. */
  private static final int MAX_PIXELS = 8 << 20;

  /** What a bitmap costs besides its pixels, so that tiny ones cannot pile up. */
  private static final int ENTRY_PIXELS = 256;

  /** From the least recently used. */
  private final Map<Look, Kept> kept = new LinkedHashMap<>(16, 0.75f, true);

  private long pixels;
  private long frame;

  /**
   * All that decides a bitmap.
   *
   * @param shift where the glyph's origin lies across its pixel
   * @param reach how far the outline reaches in ems, or 0 for the glyph itself
   */
  record Look(
      GlyphPicture picture,
      double scaleX,
      double scaleY,
      double shift,
      double reach,
      int textColor,
      boolean smooth) {
    private Painted paint() {
      Rect box = picture.box();
      // A clear pixel all round lets filtering smooth the edges.
      int left = (int) Math.floor((box.minX() - reach) * scaleX + shift) - 1;
      int top = (int) Math.floor(-(box.maxY() + reach) * scaleY) - 1;
      int width = (int) Math.ceil((box.maxX() + reach) * scaleX + shift) + 1 - left;
      int height = (int) Math.ceil(-(box.minY() - reach) * scaleY) + 1 - top;
      int[] colors = PixelBitmap.allocate(width, height);
      var raster =
          new GlyphPicture.Raster(width, height, scaleX, scaleY, shift - left, -top, smooth);
      picture.paint(colors, raster, textColor);
      if (reach > 0) {
        Silhouette.grow(colors, width, height, reach * scaleX, reach * scaleY, smooth);
      }
      return new Painted(new PixelBitmap(width, height, colors), left, top);
    }
  }

  /** A bitmap, and its corner from the pixel that holds the glyph's origin. */
  record Painted(PixelBitmap bitmap, int left, int top) {
    private int cost() {
      return bitmap.pixels().length + ENTRY_PIXELS;
    }
  }

  private static final class Kept {
    final Painted painted;
    long lastFrame;

    Kept(Painted painted) {
      this.painted = painted;
    }
  }

  void beginFrame() {
    for (Iterator<Kept> old = kept.values().iterator(); pixels > MAX_PIXELS; old.remove()) {
      Kept oldest = old.next();
      if (oldest.lastFrame == frame) {
        break;
      }
      pixels -= oldest.painted.cost();
    }
    frame++;
  }

  Painted find(Look look) {
    Kept found = kept.get(look);
    if (found == null) {
      found = new Kept(look.paint());
      pixels += found.painted.cost();
      kept.put(look, found);
    }
    found.lastFrame = frame;
    return found.painted;
  }
}
