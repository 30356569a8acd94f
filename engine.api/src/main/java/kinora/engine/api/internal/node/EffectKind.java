package kinora.engine.api.internal.node;

import java.util.Objects;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.internal.image.PixelBitmap;
import kinora.engine.api.internal.image.Premultiplied;
import kinora.engine.api.internal.shader.BoundShader;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Image;
import kinora.engine.api.shape.Rect;
import org.jspecify.annotations.Nullable;

/** The kinds of effect. Lengths are in model units. */
public sealed interface EffectKind extends Effect {
  /** The standard deviations past which a Gaussian is taken as zero. */
  double TAIL = 3;

  /** Returns how far outside its content the effect can draw. */
  default double reach() {
    return 0;
  }

  /** Returns whether this is {@link Shaded}, without loading that class. */
  default boolean isShader() {
    return false;
  }

  record Blur(double radius) implements EffectKind {
    @Override
    public double reach() {
      return TAIL * radius;
    }
  }

  record Bloom(double radius, int threshold, double strength) implements EffectKind {
    @Override
    public double reach() {
      return TAIL * radius;
    }
  }

  record Shadow(double dx, double dy, double radius, int color) implements EffectKind {
    @Override
    public double reach() {
      return TAIL * radius + Math.max(Math.abs(dx), Math.abs(dy));
    }
  }

  /**
   * A true Gaussian blur of a bounded node, with a deviation along each of its axes. Unlike {@link
   * Blur} it follows an uneven scale, has no greatest size, and extends no edge.
   *
   * @param silhouette whether the node's colours give way to the one colour, which is straight
   */
  record Gaussian(double x, double y, boolean silhouette, int color) implements EffectKind {
    @Override
    public double reach() {
      return TAIL * Math.max(x, y);
    }
  }

  /** The part of a node from the origin to a size, repeated without end. It needs a clip. */
  record Tiling(double width, double height) implements EffectKind {
    @Override
    public double reach() {
      return Double.POSITIVE_INFINITY;
    }
  }

  /** A new level for each of the 256 of red, green and blue, as a row of opaque pixels. */
  record Curves(PixelBitmap table) implements EffectKind {}

  record Mask(BaseNode mask) implements EffectKind {}

  /** The ambient colour is premultiplied. */
  record Lighting(int ambient) implements EffectKind {}

  record Displacement(BaseNode map, double distance) implements EffectKind {
    @Override
    public double reach() {
      return distance * 128 / 127;
    }
  }

  record LowResolution(double pixelSize, Filter filter) implements EffectKind {
    @Override
    public double reach() {
      return 2 * pixelSize;
    }
  }

  /** The area is null where uv spans the node. */
  record Shaded(BoundShader shader, double reach, @Nullable Rect area) implements EffectKind {
    public Shaded {
      Objects.requireNonNull(shader, "shader").requireSource();
    }

    @Override
    public boolean isShader() {
      return true;
    }
  }

  /** Three rows of four. */
  final class Recolor implements EffectKind {
    private static final double MAX_FACTOR = 1000;

    public final float[] matrix = new float[12];

    public Recolor(double[] rows) {
      if (rows.length != matrix.length) {
        throw new IllegalArgumentException(
            "a colour matrix needs 12 numbers, in three rows of four, but has " + rows.length);
      }
      for (int i = 0; i < rows.length; i++) {
        double factor = Require.finite("a colour matrix's number", rows[i]);
        matrix[i] = (float) Math.max(-MAX_FACTOR, Math.min(MAX_FACTOR, factor));
      }
    }
  }

  /** A colour for each of 256 levels of brightness. */
  record Palette(PixelBitmap table) implements EffectKind {
    public static Palette of(Image strip) {
      if (strip.height() != 1 || strip.width() > 256) {
        throw new IllegalArgumentException(
            "a palette must be one row of up to 256 pixels, but is %d x %d; use Image.region"
                .formatted(strip.width(), strip.height()));
      }
      int[] colors = strip.toArgb();
      int[] table = PixelBitmap.allocate(256, 1);
      for (int level = 0; level < 256; level++) {
        int place = level * (colors.length - 1);
        int below = Premultiplied.of(colors[place / 255]);
        int above = Premultiplied.of(colors[(place + 254) / 255]);
        table[level] =
            Premultiplied.scale(below, 255 - place % 255) + Premultiplied.scale(above, place % 255);
      }
      return new Palette(new PixelBitmap(256, 1, table));
    }
  }
}
