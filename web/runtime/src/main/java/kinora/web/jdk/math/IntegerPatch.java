package kinora.web.jdk.math;

import kinora.web.link.Patches;

/** Methods for which TeaVM emits an instruction that can go wrong, or trap. */
@Patches("java.lang.Integer")
final class IntegerPatch {
  private IntegerPatch() {}

  /** TeaVM turns its own round when a zero stands before it, as in {@code 0 == compare(a, b)}. */
  public static int compare(int a, int b) {
    return a < b ? -1 : a == b ? 0 : 1;
  }

  public static int divideUnsigned(int a, int b) {
    return (int) (Integer.toUnsignedLong(a) / Integer.toUnsignedLong(b));
  }

  public static int remainderUnsigned(int a, int b) {
    return a - divideUnsigned(a, b) * b;
  }
}
