package kinora.engine.api.internal.lowering;

import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.image.BitmapImage;
import kinora.engine.api.internal.image.PixelBitmap;
import kinora.engine.api.internal.image.Premultiplied;
import kinora.engine.api.internal.image.StyledSprite;
import kinora.engine.api.internal.paint.GradientPaint;
import kinora.engine.api.internal.text.GlyphSprite;
import org.joml.Matrix3x2dc;
import org.jspecify.annotations.Nullable;

/**
 * All that decides an altered copy of a bitmap font's glyph. Lengths are in pixels of its page.
 *
 * @param border what is added on each side, for the outline and for filtering to fade into
 * @param reach how far the outline reaches, or 0 for the glyph itself
 * @param zoom how many times each pixel is repeated each way
 */
record GlyphCopy(GlyphSprite glyph, int border, double reach, @Nullable Wash wash, int zoom) {
  /** A gradient over a glyph whose origin is at (x, y), and whose pixels have a size. */
  record Wash(GradientPaint gradient, double pixel, double x, double y) {}

  /** Returns a sprite that is measured in pixels of the page, and pivots on its top left corner. */
  StyledSprite paint() {
    BitmapImage region = glyph.sprite().picture();
    int width = region.width() + glyph.smear() + 2 * border;
    int height = region.height() + 2 * border;
    int[] pixels = PixelBitmap.allocate(width, height);
    copy(region, pixels, width);
    if (reach > 0) {
      Silhouette.grow(pixels, width, height, reach, reach, !glyph.hard());
    } else if (wash != null) {
      tint(pixels, width, height, wash);
    }
    var bitmap = new PixelBitmap(width * zoom, height * zoom, zoomed(pixels, width, height));
    return (StyledSprite)
        StyledSprite.of(new BitmapImage(bitmap)).withSize(width, height).withPivot(0, 1);
  }

  private void copy(BitmapImage region, int[] pixels, int width) {
    PixelBitmap page = region.bitmap();
    for (int row = 0; row < region.height(); row++) {
      int from = (region.y + row) * page.width() + region.x;
      int to = (border + row) * width + border;
      System.arraycopy(page.pixels(), from, pixels, to, region.width());
      for (int step = 0; step < glyph.smear(); step++) {
        for (int i = to + region.width() + step; i > to; i--) {
          pixels[i] = lighter(pixels[i], pixels[i - 1]);
        }
      }
    }
  }

  /** Takes the greater of each channel, so that a letter grows over its own dark outline. */
  private static int lighter(int one, int other) {
    int pixel = 0;
    for (int shift = 0; shift < Integer.SIZE; shift += 8) {
      pixel |= Math.max(one >>> shift & 0xFF, other >>> shift & 0xFF) << shift;
    }
    return pixel;
  }

  /** Gives each pixel the gradient's colour at its middle. */
  private void tint(int[] pixels, int width, int height, Wash over) {
    GradientPaint gradient = over.gradient;
    Matrix3x2dc p = gradient.placement();
    var m = new Affine();
    boolean spreads =
        m.invert(new Affine().set(p.m00(), p.m01(), p.m10(), p.m11(), p.m20(), p.m21()));
    m.product(m, over.pixel, 0, 0, over.pixel, over.x, over.y);
    m.product(m, 1, 0, 0, -1, glyph.left() - border + 0.5, glyph.top() + border - 0.5);
    for (int y = 0; y < height; y++) {
      for (int x = 0, i = y * width; x < width; x++, i++) {
        if (pixels[i] != 0) {
          int color = spreads ? gradient.colorAt(m.x(x, y), m.y(x, y)) : gradient.stops().last();
          pixels[i] = Premultiplied.product(pixels[i], color);
        }
      }
    }
  }

  private int[] zoomed(int[] pixels, int width, int height) {
    if (zoom == 1) {
      return pixels;
    }
    int[] larger = PixelBitmap.allocate(width * zoom, height * zoom);
    for (int y = 0, i = 0; y < height * zoom; y++) {
      for (int x = 0; x < width * zoom; x++) {
        larger[i++] = pixels[y / zoom * width + x / zoom];
      }
    }
    return larger;
  }
}
