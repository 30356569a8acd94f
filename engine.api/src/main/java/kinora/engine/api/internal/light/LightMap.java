package kinora.engine.api.internal.light;

import java.util.Arrays;
import java.util.List;
import kinora.engine.api.internal.drawlist.Affine;
import kinora.engine.api.internal.geometry.PixelBox;
import kinora.engine.api.internal.image.PixelBitmap;

/**
 * The light that falls on each texel of an area, as an opaque bitmap. Every backend is given the
 * same one. The loops read all their arrays at one index, which lets the JVM use vectors.
 */
final class LightMap {
  /** The part of a cone's angle that is fully lit. */
  private static final double CONE_CORE = 0.75;

  final PixelBitmap bitmap;

  private final float[] columns;
  private final float[][] red;
  private final float[][] green;
  private final float[][] blue;
  private final ShadowMask shadows;

  LightMap(int width, int height) {
    int[] pixels = PixelBitmap.allocate(width, height);
    Arrays.fill(pixels, 0, width * height, 0xFF000000);
    bitmap = new PixelBitmap(width, height, pixels, true);
    columns = new float[width];
    for (int column = 0; column < width; column++) {
      columns[column] = column;
    }
    red = new float[height][width];
    green = new float[height][width];
    blue = new float[height][width];
    shadows = new ShadowMask(width, height);
  }

  /** Computes the texels of an area that starts at the origin. */
  void light(PixelBox area, int ambient, List<Lamp> lamps, int count, NumberList edges) {
    for (int row = 0; row < area.bottom; row++) {
      Arrays.fill(red[row], 0, area.right, (ambient >> 16 & 0xFF) + 0.5f);
      Arrays.fill(green[row], 0, area.right, (ambient >> 8 & 0xFF) + 0.5f);
      Arrays.fill(blue[row], 0, area.right, (ambient & 0xFF) + 0.5f);
    }
    for (int i = 0; i < count; i++) {
      Lamp lamp = lamps.get(i);
      shadows.cast(lamp, edges);
      if (lamp.halfAngle < Math.PI) {
        narrow(lamp);
      }
      for (int row = lamp.box.top; row < lamp.box.bottom; row++) {
        shine(lamp, row);
      }
    }
    for (int row = 0; row < area.bottom; row++) {
      pack(red[row], green[row], blue[row], row * bitmap.width(), area.right);
    }
    bitmap.markRecolored(0, 0, area.right, area.bottom);
  }

  /** Hides what lies outside a cone. */
  private void narrow(Lamp lamp) {
    Affine m = lamp.toUnit;
    double rim = StrictMath.cos(lamp.halfAngle);
    double gain = 1 / Math.max(1e-12, StrictMath.cos(CONE_CORE * lamp.halfAngle) - rim);
    for (int row = lamp.box.top; row < lamp.box.bottom; row++) {
      float[] hidden = shadows.hidden[row];
      for (int column = shadows.starts[row]; column < shadows.ends[row]; column++) {
        double u = m.x(column - lamp.x, row - lamp.y);
        double v = m.y(column - lamp.x, row - lamp.y);
        double t = (u / Math.sqrt(u * u + v * v) - rim) * gain;
        if (!(t > 0)) {
          hidden[column] = 1;
        } else if (t < 1 && hidden[column] < 1) {
          hidden[column] = (float) (1 - (1 - hidden[column]) * t * t * (3 - 2 * t));
        }
      }
    }
  }

  private void shine(Lamp lamp, int row) {
    int from = shadows.starts[row];
    int to = shadows.ends[row];
    Affine m = lamp.toUnit;
    double u = m.x(from - lamp.x, row - lamp.y);
    double v = m.y(from - lamp.x, row - lamp.y);
    // One less the square of the distance, as a polynomial in the columns from the first.
    float constant = (float) (1 - u * u - v * v);
    float linear = (float) (-2 * (u * m.a + v * m.b));
    float square = (float) -(m.a * m.a + m.b * m.b);
    float origin = from;
    float lampRed = lamp.red;
    float lampGreen = lamp.green;
    float lampBlue = lamp.blue;
    float[] places = columns;
    float[] hidden = shadows.hidden[row];
    float[] reds = red[row];
    float[] greens = green[row];
    float[] blues = blue[row];
    for (int column = from; column < to; column++) {
      float x = places[column] - origin;
      float near = (square * x + linear) * x + constant;
      float seen = 1 - hidden[column];
      hidden[column] = 0;
      float amount = near * near * (0.5f * (seen + Math.abs(seen)));
      reds[column] += amount * lampRed;
      greens[column] += amount * lampGreen;
      blues[column] += amount * lampBlue;
    }
  }

  private void pack(float[] reds, float[] greens, float[] blues, int start, int count) {
    int[] out = bitmap.pixels();
    for (int column = 0; column < count; column++) {
      out[start + column] =
          0xFF000000
              | Math.min(255, (int) reds[column]) << 16
              | Math.min(255, (int) greens[column]) << 8
              | Math.min(255, (int) blues[column]);
    }
  }
}
