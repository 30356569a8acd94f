package kinora.engine.api.internal.check;

import java.math.BigDecimal;
import org.joml.Matrix3x2dc;

/** Argument checks that name the argument, its value and its bound. NaN passes none of them. */
public final class Require {
  private Require() {}

  public static double finite(String name, double value) {
    if (!Double.isFinite(value)) {
      throw refused(name, "finite", value);
    }
    return value;
  }

  public static Matrix3x2dc finite(String name, Matrix3x2dc matrix) {
    finite(name, matrix.m00());
    finite(name, matrix.m01());
    finite(name, matrix.m10());
    finite(name, matrix.m11());
    finite(name, matrix.m20());
    finite(name, matrix.m21());
    return matrix;
  }

  public static double positive(String name, double value) {
    if (!(value > 0 && value <= Double.MAX_VALUE)) {
      throw refused(name, "positive and finite", value);
    }
    return value;
  }

  public static double nonNegative(String name, double value) {
    if (!(value >= 0 && value <= Double.MAX_VALUE)) {
      throw refused(name, "finite and not negative", value);
    }
    return value;
  }

  public static double fraction(String name, double value) {
    return between(name, value, 0, 1);
  }

  /** Brings a finite value into [0, 1], for amounts that an animation may overshoot. */
  public static double clamped(String name, double value) {
    return Math.max(0, Math.min(1, finite(name, value)));
  }

  public static int between(String name, int value, int min, int max) {
    return (int) between(name, (long) value, min, max);
  }

  public static long between(String name, long value, long min, long max) {
    if (value < min || value > max) {
      throw refused(name, "from " + min + " to " + max, value);
    }
    return value;
  }

  public static double between(String name, double value, double min, double max) {
    if (!(value >= min && value <= max)) {
      throw refused(name, "from " + plain(min) + " to " + plain(max), value);
    }
    return value;
  }

  private static String plain(double bound) {
    return BigDecimal.valueOf(bound).stripTrailingZeros().toPlainString();
  }

  /** Refuses a blank name for a kind of thing. */
  public static String named(String kind, String name) {
    if (name.isBlank()) {
      throw new IllegalArgumentException("A " + kind + " needs a name, but got '" + name + "'");
    }
    return name;
  }

  private static IllegalArgumentException refused(String name, String bound, Number value) {
    return new IllegalArgumentException(name + " must be " + bound + ", but is " + value);
  }
}
