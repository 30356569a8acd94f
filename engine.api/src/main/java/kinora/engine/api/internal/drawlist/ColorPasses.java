package kinora.engine.api.internal.drawlist;

import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.Target;
import kinora.engine.api.internal.image.Premultiplied;

/** The default passes that change each pixel where it is. */
public final class ColorPasses {
  private ColorPasses() {}

  public static void recolor(Target source, Target target, float[] matrix) {
    int[] in = source.pixels();
    int[] out = target.pixels();
    for (int i = 0; i < target.width() * target.height(); i++) {
      int alpha = in[i] >>> 24;
      int pixel = alpha;
      for (int row = 0; row < 12; row += 4) {
        float value =
            matrix[row] * (in[i] >> 16 & 0xFF)
                + matrix[row + 1] * (in[i] >> 8 & 0xFF)
                + matrix[row + 2] * (in[i] & 0xFF)
                + matrix[row + 3] * alpha;
        pixel = pixel << 8 | Math.max(0, Math.min(alpha, (int) (value + 0.5f)));
      }
      out[i] = pixel;
    }
  }

  public static void lookUp(Target source, Target target, Bitmap table) {
    int[] in = source.pixels();
    int[] out = target.pixels();
    int[] entries = table.pixels();
    for (int i = 0; i < target.width() * target.height(); i++) {
      int alpha = in[i] >>> 24;
      int light = 54 * (in[i] >> 16 & 0xFF) + 183 * (in[i] >> 8 & 0xFF) + 19 * (in[i] & 0xFF);
      int entry = alpha == 0 ? 0 : (255 * light + 128 * alpha) / (256 * alpha);
      out[i] = Premultiplied.scale(entries[Math.min(255, entry)], alpha);
    }
  }

  public static void mask(Target source, Target target, Target mask) {
    int[] in = source.pixels();
    int[] out = target.pixels();
    int[] factors = mask.pixels();
    for (int i = 0; i < target.width() * target.height(); i++) {
      out[i] = Premultiplied.scale(in[i], factors[i] >>> 24);
    }
  }
}
