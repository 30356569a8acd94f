package kinora.engine.assets.internal.svg;

import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.DoubleStream;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.data.Xml;
import kinora.engine.assets.internal.figure.Figures;
import org.joml.Matrix3x2d;
import org.jspecify.annotations.Nullable;

/** Reads {@code transform} lists, and fits a {@code viewBox} into its viewport. */
final class SvgTransforms {
  private static final Pattern ASPECT =
      Pattern.compile("(?:defer\\s+)?(?:none|x(Min|Mid|Max)Y(Min|Mid|Max))(?:\\s+(meet|slice))?");

  private SvgTransforms() {}

  static Matrix3x2d read(DataValue list) {
    var matrix = new Matrix3x2d();
    if (list.text("none").equals("none")) {
      return matrix;
    }
    var scan = new AttributeScanner(list);
    while (!scan.atEnd()) {
      String name = scan.word();
      scan.oneOf("(", "a transform such as rotate(45)");
      DoubleStream.Builder numbers = DoubleStream.builder();
      while (scan.peek() != ')') {
        numbers.add(scan.number());
      }
      scan.oneOf(")", "a closing bracket");
      matrix.mul(step(name, numbers.build().toArray(), list));
    }
    return matrix;
  }

  private static Matrix3x2d step(String name, double[] n, DataValue list) {
    return switch (name + n.length) {
      case "matrix6" -> new Matrix3x2d(n[0], n[1], n[2], n[3], n[4], n[5]);
      case "translate1" -> new Matrix3x2d().translate(n[0], 0);
      case "translate2" -> new Matrix3x2d().translate(n[0], n[1]);
      case "scale1" -> new Matrix3x2d().scale(n[0]);
      case "scale2" -> new Matrix3x2d().scale(n[0], n[1]);
      case "rotate1" -> Figures.turned(0, 0, Math.toRadians(n[0]));
      case "rotate3" -> Figures.turned(n[1], n[2], Math.toRadians(n[0])).translate(-n[1], -n[2]);
      case "skewX1" -> new Matrix3x2d(1, 0, StrictMath.tan(Math.toRadians(n[0])), 1, 0, 0);
      case "skewY1" -> new Matrix3x2d(1, StrictMath.tan(Math.toRadians(n[0])), 0, 1, 0, 0);
      default -> throw list.fault("there is no transform " + name + " of " + n.length + " numbers");
    };
  }

  /** Returns an element's {@code viewBox}, or null if it has none. */
  static @Nullable Rect viewBox(Xml element) {
    DataValue value = SvgDocument.attribute(element, "viewBox");
    if (value.text("").isBlank()) {
      return null;
    }
    double[] n = AttributeScanner.list(value, 0);
    if (n.length != 4 || n[2] <= 0 || n[3] <= 0) {
      throw value.expected("four numbers: x, y, and a width and height above 0");
    }
    return Rect.of(n[0], n[1], n[0] + n[2], n[1] + n[3]);
  }

  /** Returns the matrix that shows a box in a viewport, by {@code preserveAspectRatio}. */
  static Matrix3x2d fit(Xml element, Rect box, Rect port) {
    DataValue value = SvgDocument.attribute(element, "preserveAspectRatio");
    Matcher aspect = ASPECT.matcher(value.text("xMidYMid").strip());
    if (!aspect.matches()) {
      throw value.expected("none, or an alignment such as xMidYMid meet");
    }
    double x = port.width() / box.width();
    double y = port.height() / box.height();
    if (aspect.group(1) != null) {
      x = "slice".equals(aspect.group(3)) ? Math.max(x, y) : Math.min(x, y);
      y = x;
    }
    return new Matrix3x2d()
        .translate(
            port.minX() + share(aspect.group(1)) * (port.width() - x * box.width()),
            port.minY() + share(aspect.group(2)) * (port.height() - y * box.height()))
        .scale(x, y)
        .translate(-box.minX(), -box.minY());
  }

  /** Returns the matrix that takes the unit square to a box. */
  static Matrix3x2d onto(Rect box) {
    return new Matrix3x2d(box.width(), 0, 0, box.height(), box.minX(), box.minY());
  }

  private static double share(@Nullable String alignment) {
    return "Mid".equals(alignment) ? 0.5 : "Max".equals(alignment) ? 1 : 0;
  }
}
