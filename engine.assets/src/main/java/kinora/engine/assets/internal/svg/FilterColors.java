package kinora.engine.assets.internal.svg;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Effect;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.Xml;
import org.jspecify.annotations.Nullable;

/**
 * Applies {@code feColorMatrix} and {@code feComponentTransfer}. Each gives null where it would
 * change the opacity of a picture of several colours by more than fading it, or mix opacity into
 * colour.
 *
 * @param linear whether the numbers are for linear light
 * @param region where the result lies
 */
record FilterColors(SvgDocument document, FilterPicture input, boolean linear, Rect region) {
  private static final double[] BRIGHTNESS = {0.213, 0.715, 0.072};

  /** What a quarter turn of hue adds to grey. */
  private static final double[] QUARTER_TURN = {
    -0.213, -0.715, 0.928, 0.143, 0.140, -0.283, -0.787, 0.715, 0.072
  };

  @Nullable FilterPicture matrix(DataValue own) {
    double[] m = numbers(own);
    if (m[3] != 0 || m[8] != 0 || m[13] != 0) {
      return null;
    }
    double[] rows = {m[0], m[1], m[2], m[4], m[5], m[6], m[7], m[9], m[10], m[11], m[12], m[14]};
    boolean constant = IntStream.range(0, 20).allMatch(i -> i % 5 > 2 || m[i] == 0);
    if (constant || input.hue() != DrawnElement.MIXED) {
      double[] rgb = channels();
      double[] out = new double[4];
      Arrays.setAll(
          out,
          i -> m[5 * i] * rgb[0] + m[5 * i + 1] * rgb[1] + m[5 * i + 2] * rgb[2] + m[5 * i + 4]);
      // Where nothing is drawn the colour is black, whatever it is elsewhere.
      boolean even = constant || input.hue() == 0 || (out[3] <= 0 && m[19] <= 0);
      return even ? withAlpha(input.tinted(color(out)), a -> out[3] + m[18] * a) : null;
    }
    if (m[15] != 0 || m[16] != 0 || m[17] != 0) {
      return null;
    }
    FilterPicture changed = input;
    if (IntStream.range(0, 12).anyMatch(i -> rows[i] != (i % 5 == 0 ? 1 : 0))) {
      changed = linear ? changed.recolored(ColorCurves.TO_LINEAR) : changed;
      changed = changed.recolored(Effect.colorMatrix(rows));
      changed = linear ? changed.recolored(ColorCurves.TO_SRGB) : changed;
    }
    return withAlpha(changed, a -> m[19] + m[18] * a);
  }

  /** Returns the four rows of five. A wrong count of numbers changes nothing, as SVG has it. */
  private static double[] numbers(DataValue own) {
    DataValue values = own.get("values");
    double[] given = values.isPresent() ? AttributeScanner.list(values, 1) : new double[0];
    String type = own.get("type").oneOf("matrix", "saturate", "hueRotate", "luminanceToAlpha");
    double[] m = new double[20];
    if (type.equals("matrix") && given.length == m.length) {
      return given;
    } else if (type.equals("luminanceToAlpha")) {
      System.arraycopy(BRIGHTNESS, 0, m, 15, 3);
      return m;
    }
    double angle = type.equals("hueRotate") && given.length == 1 ? Math.toRadians(given[0]) : 0;
    double kept =
        type.equals("saturate") && given.length == 1
            ? Math.max(0, given[0])
            : StrictMath.cos(angle);
    for (int i = 0; i < 9; i++) {
      m[i / 3 * 5 + i % 3] =
          (1 - kept) * BRIGHTNESS[i % 3]
              + (i % 4 == 0 ? kept : 0)
              + StrictMath.sin(angle) * QUARTER_TURN[i];
    }
    m[18] = 1;
    return m;
  }

  @Nullable FilterPicture transfer(Xml element) {
    List<String> names = List.of("feFuncR", "feFuncG", "feFuncB", "feFuncA");
    List<DoubleUnaryOperator> curves = new ArrayList<>(Collections.nCopies(4, level -> level));
    boolean recolors = false;
    for (Xml child : element.children()) {
      DataValue own = document.properties(child);
      int channel = names.indexOf(child.name());
      if (channel >= 0 && !own.get("type").text("identity").equals("identity")) {
        curves.set(channel, curve(own));
        recolors |= channel < 3;
        // The curve is worked out for every level.
        document.spend(DrawnElement.EFFECT);
      }
    }
    if (input.hue() != 0 && curves.get(3).applyAsDouble(0) > 0) {
      return null;
    }
    FilterPicture changed = input;
    if (input.hue() != DrawnElement.MIXED) {
      double[] rgb = channels();
      Arrays.setAll(rgb, i -> curves.get(i).applyAsDouble(rgb[i]));
      changed = input.tinted(color(rgb));
    } else if (recolors) {
      List<DoubleUnaryOperator> inSrgb = new ArrayList<>();
      for (DoubleUnaryOperator curve : curves.subList(0, 3)) {
        inSrgb.add(level -> fromSpace(curve.applyAsDouble(toSpace(level))));
      }
      changed = input.recolored(ColorCurves.of(inSrgb));
    }
    return withAlpha(changed, curves.get(3));
  }

  private static DoubleUnaryOperator curve(DataValue own) {
    String type = own.get("type").oneOf("table", "discrete", "linear", "gamma");
    if (type.equals("linear")) {
      double slope = AttributeScanner.length(own.get("slope"), 1, 1);
      double intercept = AttributeScanner.length(own.get("intercept"), 1, 0);
      return level -> slope * level + intercept;
    } else if (type.equals("gamma")) {
      double amplitude = AttributeScanner.length(own.get("amplitude"), 1, 1);
      double exponent = AttributeScanner.length(own.get("exponent"), 1, 1);
      double offset = AttributeScanner.length(own.get("offset"), 1, 0);
      return level -> amplitude * StrictMath.pow(level, exponent) + offset;
    }
    DataValue values = own.get("tableValues");
    double[] table = values.isPresent() ? AttributeScanner.list(values, 1) : new double[0];
    int last = table.length - 1;
    if (last < 0) {
      return level -> level;
    } else if (type.equals("discrete")) {
      return level -> table[Math.min(last, (int) (level * table.length))];
    }
    return level -> {
      int below = (int) (level * last);
      double step = table[Math.min(last, below + 1)] - table[below];
      return table[below] + (level * last - below) * step;
    };
  }

  private @Nullable FilterPicture withAlpha(FilterPicture picture, DoubleUnaryOperator curve) {
    double most = ColorCurves.level(curve.applyAsDouble(1)) / 255.0;
    // Figma makes every shape opaque before it casts a shadow, and most are so already.
    if ((curve.applyAsDouble(0) <= 0 && picture.isSolid())
        || IntStream.range(0, 255)
            .allMatch(
                i -> Math.abs(ColorCurves.level(curve.applyAsDouble(i / 255.0)) - most * i) < 1)) {
      return picture.faded(most);
    }
    Rect area = curve.applyAsDouble(0) > 0 ? region : picture.drawn().reach();
    if (area == null) {
      return picture;
    }
    int hue = picture.hue();
    return hue == DrawnElement.MIXED ? null : picture.alpha(curve, area).tinted(Color.rgb(hue));
  }

  /** Returns red, green and blue of the input's one hue. */
  private double[] channels() {
    Color color = Color.rgb(Math.max(0, input.hue()));
    return new double[] {toSpace(color.red()), toSpace(color.green()), toSpace(color.blue())};
  }

  private Color color(double[] rgb) {
    int packed = 0;
    for (int i = 0; i < 3; i++) {
      packed = packed << 8 | ColorCurves.level(fromSpace(rgb[i]));
    }
    return Color.rgb(packed);
  }

  private double toSpace(double level) {
    return linear ? ColorCurves.linear(level) : level;
  }

  private double fromSpace(double level) {
    return linear ? ColorCurves.srgb(level) : level;
  }
}
