package kinora.services.lua.internal.value;

/** The two operators that Java does not have as Lua does. */
public final class Arithmetic {
  private Arithmetic() {}

  public static double modulo(double a, double b) {
    return a - Math.floor(a / b) * b;
  }

  public static double power(double base, double exponent) {
    // Java gives NaN for these, and C gives 1.
    boolean one = base == 1 || (base == -1 && Double.isInfinite(exponent));
    return one ? 1 : StrictMath.pow(base, exponent);
  }
}
