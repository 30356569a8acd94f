package kinora.engine.api.internal.drawlist;

import java.util.Arrays;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.Target;
import kinora.engine.api.internal.image.Premultiplied;

/** The passes of a backend that has none of its own. They would rather be plain than quick. */
public final class DefaultPasses {
  private DefaultPasses() {}

  /** Keeps what is above a threshold, or all if it is -1. */
  public static void reduce(Target source, Target target, int factor, int x, int y, int threshold) {
    int floor = Math.max(0, threshold);
    int[] out = target.pixels();
    float[] sum = new float[4];
    for (int row = 0, at = 0; row < target.height(); row++) {
      for (int column = 0; column < target.width(); column++) {
        Arrays.fill(sum, 0);
        for (int j = 0; j < factor; j++) {
          for (int i = 0; i < factor; i++) {
            int pixel = pixel(source, x + column * factor + i, y + row * factor + j);
            for (int channel = 0; channel < 4; channel++) {
              sum[channel] += Math.max(0, (pixel >> 8 * channel & 0xFF) - floor);
            }
          }
        }
        if (threshold >= 0) {
          sum[3] = Math.max(sum[0], Math.max(sum[1], sum[2]));
        }
        out[at++] = pack(sum, 255f / ((255 - floor) * factor * factor));
      }
    }
  }

  public static void blur(Target source, Target target, float[] weights, int count, float gain) {
    int width = target.width();
    int[] out = target.pixels();
    float[] sum = new float[4];
    // One row blurred down, with transparent pixels at each end for the blur across.
    float[][] line = new float[width + 2 * count][4];
    for (int y = 0; y < target.height(); y++) {
      for (int x = 0; x < width; x++) {
        Arrays.fill(line[count + x], 0);
        for (int i = 1 - count; i < count; i++) {
          add(line[count + x], pixel(source, x, y + i), weights[Math.abs(i)]);
        }
      }
      for (int x = 0; x < width; x++) {
        Arrays.fill(sum, 0);
        for (int i = 1 - count; i < count; i++) {
          for (int channel = 0; channel < 4; channel++) {
            sum[channel] += line[count + x + i][channel] * weights[Math.abs(i)];
          }
        }
        out[y * width + x] = pack(sum, gain);
      }
    }
  }

  public static void displace(Target source, Target target, Target map, float[] m) {
    int[] out = target.pixels();
    int[] pushes = map.pixels();
    float[] sum = new float[4];
    for (int y = 0, at = 0; y < target.height(); y++) {
      for (int x = 0; x < target.width(); x++, at++) {
        float rest = (pushes[at] >>> 24) * 128f / 255;
        float u = ((pushes[at] >> 16 & 0xFF) - rest) / 127;
        float v = ((pushes[at] >> 8 & 0xFF) - rest) / 127;
        float dx = m[0] * u + m[2] * v;
        float dy = m[1] * u + m[3] * v;
        int left = (int) Math.floor(dx);
        int top = (int) Math.floor(dy);
        Arrays.fill(sum, 0);
        for (int corner = 0; corner < 4; corner++) {
          int i = left + (corner & 1);
          int j = top + (corner >> 1);
          add(sum, pixel(source, x + i, y + j), (1 - Math.abs(dx - i)) * (1 - Math.abs(dy - j)));
        }
        out[at] = pack(sum, 1);
      }
    }
  }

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

  public static void curves(Target source, Target target, Bitmap table) {
    int[] in = source.pixels();
    int[] out = target.pixels();
    int[] entries = table.pixels();
    for (int i = 0; i < target.width() * target.height(); i++) {
      out[i] = curved(in[i], entries);
    }
  }

  /** Returns the matrix of {@link #recolor} that agrees with some curves at both their ends. */
  public static float[] straightened(Bitmap table) {
    int[] entries = table.pixels();
    float[] matrix = new float[12];
    for (int row = 0; row < 3; row++) {
      int low = entries[0] >> 8 * (2 - row) & 0xFF;
      int high = entries[255] >> 8 * (2 - row) & 0xFF;
      matrix[5 * row] = (high - low) / 255f;
      matrix[4 * row + 3] = low / 255f;
    }
    return matrix;
  }

  /** Returns one pixel of {@link #curves}. */
  public static int curved(int pixel, int[] entries) {
    int alpha = pixel >>> 24;
    if (alpha == 0) {
      return 0;
    }
    int straight = 0xFF000000;
    for (int shift = 0; shift < 24; shift += 8) {
      int level = Math.min(255, (510 * (pixel >> shift & 0xFF) + alpha) / (2 * alpha));
      straight |= entries[level] & 0xFF << shift;
    }
    return Premultiplied.scale(straight, alpha);
  }

  public static void mask(Target source, Target target, Target mask) {
    int[] in = source.pixels();
    int[] out = target.pixels();
    int[] factors = mask.pixels();
    for (int i = 0; i < target.width() * target.height(); i++) {
      out[i] = Premultiplied.scale(in[i], factors[i] >>> 24);
    }
  }

  public static void modulate(Target source, Target target, Target second) {
    int[] in = source.pixels();
    int[] out = target.pixels();
    int[] factors = second.pixels();
    for (int i = 0; i < target.width() * target.height(); i++) {
      out[i] = Premultiplied.product(in[i], factors[i]);
    }
  }

  static void add(float[] sum, int pixel, float weight) {
    for (int channel = 0; channel < 4; channel++) {
      sum[channel] += (pixel >> 8 * channel & 0xFF) * weight;
    }
  }

  static int pack(float[] sum, float scale) {
    int pixel = 0;
    for (int channel = 0; channel < 4; channel++) {
      pixel |= Math.min(255, (int) (sum[channel] * scale + 0.5f)) << 8 * channel;
    }
    return pixel;
  }

  private static int pixel(Target source, int x, int y) {
    boolean inside = x >= 0 && y >= 0 && x < source.width() && y < source.height();
    return inside ? source.pixels()[y * source.width() + x] : 0;
  }
}
