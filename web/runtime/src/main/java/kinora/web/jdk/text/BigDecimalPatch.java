package kinora.web.jdk.text;

import java.math.BigDecimal;
import kinora.web.link.Patches;

/** Rounds a decimal correctly to a double or a float. */
@Patches("java.math.BigDecimal")
final class BigDecimalPatch {
  private BigDecimalPatch() {}

  @Patches.Instance
  public static double doubleValue(BigDecimal self) {
    return Double.parseDouble(self.toString());
  }

  @Patches.Instance
  public static float floatValue(BigDecimal self) {
    return Float.parseFloat(self.toString());
  }
}
