package kinora.engine.assets.internal.desktop;

import java.awt.color.ColorSpace;
import java.awt.color.ICC_ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.util.Arrays;

/**
 * Takes a raster's samples as sRGB. {@code getRGB} would take grey and inks as linear, and brighten
 * them.
 */
final class RasterSamples {
  private RasterSamples() {}

  /** Returns straight ARGB, row by row. */
  static int[] toArgb(BufferedImage image) {
    int width = image.getWidth();
    int height = image.getHeight();
    ColorModel model = image.getColorModel();
    int space = model.getColorSpace().getType();
    // Inks with a profile are left to it, since their samples mean little without.
    boolean inks =
        space == ColorSpace.TYPE_CMYK
            && !model.hasAlpha()
            && !(model.getColorSpace() instanceof ICC_ColorSpace);
    if (space != ColorSpace.TYPE_RGB && space != ColorSpace.TYPE_GRAY && !inks) {
      return image.getRGB(0, 0, width, height, null, 0, width);
    }
    Raster raster = image.getRaster();
    int bands = raster.getNumBands();
    IndexColorModel palette = model instanceof IndexColorModel indexed ? indexed : null;
    int[] max =
        Arrays.stream(raster.getSampleModel().getSampleSize()).map(n -> (1 << n) - 1).toArray();
    int[] argb = new int[width * height];
    int[] row = new int[width * bands];
    for (int y = 0; y < height; y++) {
      raster.getPixels(0, y, width, 1, row);
      for (int x = 0, at = 0; x < width; x++, at += bands) {
        argb[y * width + x] =
            palette != null
                ? palette.getRGB(row[at])
                : inks ? printed(row, at, max) : pixel(row, at, max);
      }
    }
    return argb;
  }

  /** The bands are grey, grey and alpha, RGB or RGBA. */
  private static int pixel(int[] row, int at, int[] max) {
    int bands = max.length;
    int alpha = bands % 2 == 0 ? level(row[at + bands - 1], max[bands - 1]) : 255;
    int first = level(row[at], max[0]);
    if (bands < 3) {
      return alpha << 24 | first * 0x010101;
    }
    return alpha << 24 | first << 16 | level(row[at + 1], max[1]) << 8 | level(row[at + 2], max[2]);
  }

  /** The bands are cyan, magenta, yellow and black. */
  private static int printed(int[] row, int at, int[] max) {
    int paper = 255 - level(row[at + 3], max[3]);
    int pixel = 0xFF;
    for (int ink = 0; ink < 3; ink++) {
      pixel = pixel << 8 | ((255 - level(row[at + ink], max[ink])) * paper + 127) / 255;
    }
    return pixel;
  }

  private static int level(int sample, int max) {
    return max == 255 ? sample : (sample * 255 + max / 2) / max;
  }
}
