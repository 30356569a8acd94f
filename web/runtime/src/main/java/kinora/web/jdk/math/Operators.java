package kinora.web.jdk.math;

/**
 * What the compiler calls in place of instructions that WebAssembly would get wrong, or answer with
 * a trap that no Java code can catch. The compiler leaves this class as it is.
 */
public final class Operators {
  /** Always false, which TeaVM cannot know. A branch on it keeps two blocks of code apart. */
  @SuppressWarnings("NonFinalStaticField")
  public static volatile boolean never;

  private Operators() {}

  /** Returns {@code a / b}. */
  public static int divide(int a, int b) {
    if (b == 0) {
      throw divisionByZero();
    }
    return b == -1 ? -a : a / b;
  }

  /** Returns {@code a / b}. */
  public static long divide(long a, long b) {
    if (b == 0) {
      throw divisionByZero();
    }
    return b == -1 ? -a : a / b;
  }

  /** Returns {@code a % b}, by a division, since TeaVM moves a remainder ahead of its guard. */
  public static int remainder(int a, int b) {
    return a - divide(a, b) * b;
  }

  /** Returns {@code a % b}. */
  public static long remainder(long a, long b) {
    return a - divide(a, b) * b;
  }

  /** Returns {@code a % b}. */
  public static float remainder(float a, float b) {
    return (float) Remainders.truncated(a, b);
  }

  /** Returns {@code a % b}. */
  public static double remainder(double a, double b) {
    return Remainders.truncated(a, b);
  }

  /** Returns the length for a new array, unless it is negative. */
  public static int arrayLength(int length) {
    if (length < 0) {
      throw new NegativeArraySizeException(Integer.toString(length));
    }
    return length;
  }

  private static ArithmeticException divisionByZero() {
    return new ArithmeticException("/ by zero");
  }
}
