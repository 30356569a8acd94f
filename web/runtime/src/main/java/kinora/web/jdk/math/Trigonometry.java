package kinora.web.jdk.math;

import static kinora.web.jdk.math.DoubleWords.magnitude;

/** Sine, cosine and tangent: whole quarter turns are taken off, and a series does the rest. */
final class Trigonometry {
  // A quarter turn in three parts of 33 bits, each with what remains after it.
  private static final double QUARTER_1 = 1.5707963267341256;
  private static final double AFTER_1 = 6.077100506506192e-11;
  private static final double QUARTER_2 = 6.077100506303966e-11;
  private static final double AFTER_2 = 2.0222662487959506e-21;
  private static final double QUARTER_3 = 2.0222662487111665e-21;
  private static final double AFTER_3 = 8.4784276603689e-32;

  // Which function is wanted. Passing it down spares an allocation for the reduced angle.
  private static final int SINE = 0;
  private static final int COSINE = 1;
  private static final int TANGENT = 2;

  private Trigonometry() {}

  static double sin(double x) {
    if (magnitude(x) <= 0x3fe921fb) {
      return SmallAngles.sin(x);
    }
    return x < 0 ? -reduced(SINE, -x) : reduced(SINE, x);
  }

  static double cos(double x) {
    if (magnitude(x) <= 0x3fe921fb) {
      return SmallAngles.cos(x, 0);
    }
    return reduced(COSINE, x < 0 ? -x : x);
  }

  static double tan(double x) {
    if (magnitude(x) <= 0x3fe921fb) {
      return SmallAngles.tan(x, 0, false);
    }
    return x < 0 ? -reduced(TANGENT, -x) : reduced(TANGENT, x);
  }

  /** Evaluates a function of an angle above an eighth of a turn. */
  private static double reduced(int function, double x) {
    int size = magnitude(x);
    if (size < 0x4002d97c) {
      boolean close = size == 0x3ff921fb;
      double rest = close ? x - QUARTER_1 - QUARTER_2 : x - QUARTER_1;
      return evaluate(function, 1, rest, close ? AFTER_2 : AFTER_1);
    }
    if (size <= 0x413921fb) {
      return reducedByParts(function, x, size);
    }
    if (size >= DoubleWords.INFINITE) {
      return Double.NaN;
    }
    var angle = new LargeAngle(x);
    return inQuadrant(function, angle.quadrant, angle.head, angle.tail);
  }

  /** Uses a further part of the quarter turn each time that the subtraction cancels many bits. */
  private static double reducedByParts(int function, double x, int size) {
    int quarters = (int) (x * 0.6366197723675814 + 0.5);
    double rest = x - quarters * QUARTER_1;
    double excess = quarters * AFTER_1;
    boolean mayCancel = quarters >= 32 || size == magnitude(quarters * (Math.PI / 2));
    if (mayCancel && bitsLost(size, rest - excess) > 16) {
      double before = rest;
      double part = quarters * QUARTER_2;
      rest = before - part;
      excess = quarters * AFTER_2 - ((before - rest) - part);
      if (bitsLost(size, rest - excess) > 49) {
        before = rest;
        part = quarters * QUARTER_3;
        rest = before - part;
        excess = quarters * AFTER_3 - ((before - rest) - part);
      }
    }
    return evaluate(function, quarters, rest, excess);
  }

  private static int bitsLost(int size, double rest) {
    return (size >> 20) - (magnitude(rest) >> 20);
  }

  private static double evaluate(int function, int quarters, double rest, double excess) {
    double head = rest - excess;
    return inQuadrant(function, quarters, head, (rest - head) - excess);
  }

  private static double inQuadrant(int function, int quarters, double head, double tail) {
    if (function == TANGENT) {
      return SmallAngles.tan(head, tail, (quarters & 1) != 0);
    }
    int quadrant = function == COSINE ? quarters + 1 : quarters;
    double value = (quadrant & 1) == 0 ? SmallAngles.sin(head, tail) : SmallAngles.cos(head, tail);
    return (quadrant & 2) == 0 ? value : -value;
  }
}
