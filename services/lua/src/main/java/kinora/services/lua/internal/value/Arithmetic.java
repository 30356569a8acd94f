package kinora.services.lua.internal.value;

import kinora.services.lua.internal.code.Opcode;

/** Lua's operators on numbers, two of which are not Java's. */
public final class Arithmetic {
  private Arithmetic() {}

  public static double calculate(Opcode op, double a, double b) {
    return switch (op) {
      case ADD -> a + b;
      case SUBTRACT -> a - b;
      case MULTIPLY -> a * b;
      case DIVIDE -> a / b;
      case MODULO -> modulo(a, b);
      case POWER -> power(a, b);
      default -> -a;
    };
  }

  public static double modulo(double a, double b) {
    return a - Math.floor(a / b) * b;
  }

  public static double power(double base, double exponent) {
    // Java gives NaN for these, and C gives 1.
    boolean one = base == 1 || (base == -1 && Double.isInfinite(exponent));
    return one ? 1 : StrictMath.pow(base, exponent);
  }
}
