package kinora.engine.assets.internal.colorfont;

import java.io.IOException;
import kinora.engine.api.internal.image.BitmapImage;
import kinora.engine.api.internal.image.PixelBitmap;
import kinora.engine.api.internal.text.GlyphPicture;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.image.PngReader;

/** A glyph that is a PNG. It is unpacked for each painting, since its paintings are kept. */
final class PngGlyph implements GlyphPicture {
  private static final int MAX_SIDE = 1024;

  /** Where a PNG states its width, and then its height. */
  private static final int SIZE_AT = 16;

  private final TableBytes table;
  private final long start;
  private final long length;
  private final Rect box;
  private final int pixelsPerEm;

  /** Takes the PNG's place in a table, and that of its bottom left corner in ems. */
  PngGlyph(TableBytes table, long start, long length, double left, double bottom, int pixelsPerEm)
      throws IOException {
    table.require(start, length);
    if (length < SIZE_AT + 8) {
      throw table.damaged("a glyph's PNG has " + length + " bytes");
    }
    long width = table.u32(start + SIZE_AT);
    long height = table.u32(start + SIZE_AT + 4);
    if (Math.min(width, height) < 1 || Math.max(width, height) > MAX_SIDE || pixelsPerEm < 1) {
      throw table.damaged("a glyph has " + width + " x " + height + " pixels");
    }
    this.table = table;
    this.start = start;
    this.length = length;
    this.pixelsPerEm = pixelsPerEm;
    double right = left + (double) width / pixelsPerEm;
    box = Rect.of(left, bottom, right, bottom + (double) height / pixelsPerEm);
  }

  @Override
  public Rect box() {
    return box;
  }

  @Override
  public double detail() {
    return pixelsPerEm;
  }

  @Override
  public boolean usesTextColor() {
    return false;
  }

  @Override
  public void paint(int[] pixels, Raster raster, int textColor) {
    PixelBitmap source;
    try {
      source = ((BitmapImage) PngReader.read(table.copy(start, length))).bitmap();
    } catch (IOException damaged) {
      return; // It shows nothing, and the rest of the font still serves.
    }
    double left = raster.originX() + box.minX() * raster.scaleX();
    double top = raster.originY() - box.maxY() * raster.scaleY();
    double across = source.width() / (box.width() * raster.scaleX());
    double down = source.height() / (box.height() * raster.scaleY());
    for (int y = 0; y < raster.height(); y++) {
      for (int x = 0; x < raster.width(); x++) {
        pixels[y * raster.width() + x] =
            average(
                source,
                sampled((x + 0.5 - left) * across, across, raster),
                sampled((y + 0.5 - top) * down, down, raster),
                Math.max(1, across) / 2,
                Math.max(1, down) / 2);
      }
    }
  }

  /** Moves a place to the middle of its pixel, where the picture is enlarged with hard edges. */
  private static double sampled(double place, double step, Raster raster) {
    return raster.smooth() || step > 1 + 1e-9 ? place : Math.floor(place) + 0.5;
  }

  /** Returns the mean of a box about a point. One of a pixel's size filters bilinearly. */
  private static int average(PixelBitmap source, double x, double y, double halfX, double halfY) {
    double alpha = 0;
    double red = 0;
    double green = 0;
    double blue = 0;
    double right = Math.min(source.width(), x + halfX);
    double bottom = Math.min(source.height(), y + halfY);
    for (int row = (int) Math.max(0, y - halfY); row < bottom; row++) {
      double high = Math.min(row + 1, bottom) - Math.max(row, y - halfY);
      for (int column = (int) Math.max(0, x - halfX); column < right; column++) {
        double share = high * (Math.min(column + 1, right) - Math.max(column, x - halfX));
        int pixel = source.pixels()[row * source.width() + column];
        alpha += share * (pixel >>> 24);
        red += share * (pixel >> 16 & 0xFF);
        green += share * (pixel >> 8 & 0xFF);
        blue += share * (pixel & 0xFF);
      }
    }
    double area = 4 * halfX * halfY;
    return (int) (alpha / area + 0.5) << 24
        | (int) (red / area + 0.5) << 16
        | (int) (green / area + 0.5) << 8
        | (int) (blue / area + 0.5);
  }
}
