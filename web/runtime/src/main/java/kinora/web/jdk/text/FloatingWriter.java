package kinora.web.jdk.text;

/** Writes floats and doubles as {@link Double#toString(double)} specifies since Java 19. */
final class FloatingWriter {
  private FloatingWriter() {}

  static String write(double value, FloatingType type) {
    if (!Double.isFinite(value)) {
      return value > 0 ? "Infinity" : value < 0 ? "-Infinity" : "NaN";
    }
    var out = new StringBuilder(26);
    if (Double.doubleToRawLongBits(value) < 0) {
      out.append('-');
    }
    double size = Math.abs(value);
    if (size < 1e7 && size == (int) size) {
      return out.append((int) size).append(".0").toString();
    }
    DecimalDigits digits = shortest(size, type);
    int point = digits.point;
    if (point < -2 || point > 7) {
      digits.appendTo(out, 0, 1).append('.');
      digits.appendTo(out, 1, Math.max(2, digits.length)).append('E').append(point - 1);
    } else {
      digits.appendTo(out, Math.min(0, point - 1), point).append('.');
      digits.appendTo(out, point, Math.max(point + 1, digits.length));
    }
    return out.toString();
  }

  /** Returns the nearest of the shortest decimals that read back as a finite number's size. */
  static DecimalDigits shortest(double size, FloatingType type) {
    long bits = type.bits(size);
    if (bits == 0) {
      return DecimalDigits.ZERO;
    }
    DecimalDigits exact = type.digits(bits);
    DecimalDigits low = type.midpointAbove(bits - 1);
    DecimalDigits high = type.midpointAbove(bits);
    // A tie is read as the even neighbour, so an odd number must stay clear of the midpoints.
    int margin = (int) (bits & 1);
    for (int count = Math.max(2, low.sharedDigits(high)); ; count++) {
      DecimalDigits down = exact.roundedDown(count);
      DecimalDigits up = exact.roundedUp(count);
      boolean downFits = down.compare(low) >= margin;
      boolean upFits = high.compare(up) >= margin;
      if (downFits && upFits) {
        boolean tie = exact.length == count + 1 && exact.digit(count) == 5;
        return (tie ? exact.digit(count - 1) % 2 == 1 : exact.digit(count) >= 5) ? up : down;
      }
      if (downFits || upFits) {
        return upFits ? up : down;
      }
    }
  }
}
