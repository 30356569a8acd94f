package kinora.engine.shader.internal.text;

import java.util.Locale;
import java.util.regex.Pattern;

/** Reads numbers. */
final class Literals {
  private static final int LONGEST = 400;
  private static final Pattern WHOLE = Pattern.compile("(0x[0-9a-f]+|0[0-7]*|[1-9][0-9]*)u?");
  private static final Pattern REAL =
      Pattern.compile("([0-9]+(\\.[0-9]*)?|\\.[0-9]+)(e[+-]?[0-9]+)?f?");

  private Literals() {}

  static Expr.Literal read(GlslToken token) {
    String text = token.text().toLowerCase(Locale.ROOT);
    if (text.length() <= LONGEST) {
      if (WHOLE.matcher(text).matches()) {
        return whole(token, text);
      } else if (REAL.matcher(text).matches() && !text.chars().allMatch(Character::isDigit)) {
        // Through a double, which the browser's Java reads as the JVM does.
        float number = (float) Double.parseDouble(text.replace("f", ""));
        return new Expr.Literal(token.place(), "float", Float.floatToRawIntBits(number));
      }
    }
    throw token.place().error(token.quoted() + " is not a number");
  }

  private static Expr.Literal whole(GlslToken token, String text) {
    boolean unsigned = text.endsWith("u");
    int radix = text.startsWith("0x") ? 16 : text.startsWith("0") ? 8 : 10;
    long number = 0;
    for (int i = radix == 16 ? 2 : 0; i < text.length() - (unsigned ? 1 : 0); i++) {
      number = number * radix + Character.digit(text.charAt(i), radix);
      if (number > 0xFFFFFFFFL) {
        throw token.place().error(token.quoted() + " does not fit in 32 bits");
      }
    }
    return new Expr.Literal(token.place(), unsigned ? "uint" : "int", (int) number);
  }
}
