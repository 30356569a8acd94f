package kinora.engine.assets.internal.svg;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import kinora.engine.api.internal.image.PixelBitmap;
import kinora.engine.api.internal.node.EffectKind;
import kinora.engine.api.scene.Effect;
import kinora.engine.assets.internal.data.DataValue;

/** The effects that look levels up in a table, and the step between sRGB and linear light. */
final class ColorCurves {
  static final Effect TO_LINEAR = each(ColorCurves::linear);
  static final Effect TO_SRGB = each(ColorCurves::srgb);
  static final Effect BRIGHTNESS_TO_ALPHA = brightnessToAlpha(level -> level);

  private ColorCurves() {}

  /** Returns whether a {@code color-interpolation} or its like asks for linear light. */
  static boolean isLinear(DataValue space, boolean fallback) {
    return space.isPresent() ? space.text().equalsIgnoreCase("linearRGB") : fallback;
  }

  static double linear(double level) {
    return level <= 0.04045 ? level / 12.92 : StrictMath.pow((level + 0.055) / 1.055, 2.4);
  }

  static double srgb(double level) {
    return level <= 0.0031308 ? level * 12.92 : 1.055 * StrictMath.pow(level, 1 / 2.4) - 0.055;
  }

  /** Returns the nearest level from 0 to 255 to one from 0 to 1. */
  static int level(double fraction) {
    return (int) (255 * Math.max(0, Math.min(1, fraction)) + 0.5);
  }

  private static Effect each(DoubleUnaryOperator curve) {
    return of(List.of(curve, curve, curve));
  }

  /** Returns the effect that puts red, green and blue each through its curve. */
  static Effect of(List<DoubleUnaryOperator> curves) {
    int[] table = PixelBitmap.allocate(256, 1);
    for (int i = 0; i < 256; i++) {
      table[i] = 0xFF;
      for (DoubleUnaryOperator curve : curves) {
        table[i] = table[i] << 8 | level(curve.applyAsDouble(i / 255.0));
      }
    }
    return new EffectKind.Curves(new PixelBitmap(256, 1, table));
  }

  /** Returns the effect that gives black, as opaque as a curve of the brightness says. */
  static Effect brightnessToAlpha(DoubleUnaryOperator curve) {
    int[] table = PixelBitmap.allocate(256, 1);
    for (int i = 0; i < 256; i++) {
      table[i] = level(curve.applyAsDouble(i / 255.0)) << 24;
    }
    return new EffectKind.Palette(new PixelBitmap(256, 1, table));
  }
}
