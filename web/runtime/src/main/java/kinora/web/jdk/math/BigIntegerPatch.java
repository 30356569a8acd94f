package kinora.web.jdk.math;

import java.math.BigInteger;
import kinora.web.link.Patches;

/** The JVM's hash code, which decides a hash map's order, and its rounding. */
@Patches("java.math.BigInteger")
final class BigIntegerPatch {
  private BigIntegerPatch() {}

  @Patches.Instance
  public static int hashCode(BigInteger self) {
    BigInteger size = self.abs();
    int hash = 0;
    for (int word = size.bitLength() / Integer.SIZE; word >= 0; word--) {
      hash = 31 * hash + size.shiftRight(word * Integer.SIZE).intValue();
    }
    return hash * self.signum();
  }

  @Patches.Instance
  public static double doubleValue(BigInteger self) {
    return Double.parseDouble(self.toString());
  }

  @Patches.Instance
  public static float floatValue(BigInteger self) {
    return Float.parseFloat(self.toString());
  }
}
