package kinora.backend.software.internal.shading;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.Random;
import kinora.engine.shader.internal.code.Elementary;
import org.junit.jupiter.api.Test;

/** The polynomials that the kernels repeat are as near as floats allow. */
class ElementaryTest {
  @Test
  void eachIsWithinAFewRoundingsOfTheTruth() {
    var random = new Random(1);
    for (int i = 0; i < 100_000; i++) {
      float angle = random.nextFloat(-1, 1) * (i % 2 == 0 ? 4 : 10_000);
      assertEquals(StrictMath.sin(angle), Elementary.sin(angle), 3e-7);
      assertEquals(StrictMath.cos(angle), Elementary.cos(angle), 3e-7);
      float power = random.nextFloat(-1, 1) * (i % 2 == 0 ? 2 : 126);
      assertEquals(1, Elementary.exp2(power) / StrictMath.pow(2, power), 2e-7);
      float x = (float) StrictMath.pow(2, power);
      assertEquals(
          StrictMath.log(x) / StrictMath.log(2), Elementary.log2(x), 4 * Math.ulp(power) + 1e-7);
    }
  }

  @Test
  void roundNumbersAreExact() {
    assertEquals(0, Elementary.sin(0));
    assertEquals(1, Elementary.cos(0));
    assertEquals(-1, Elementary.cos((float) Math.PI));
    for (int power = -126; power < 128; power++) {
      assertEquals(Math.scalb(1f, power), Elementary.exp2((float) power));
      assertEquals((float) power, Elementary.log2(Math.scalb(1f, power)));
    }
    assertEquals(Float.NEGATIVE_INFINITY, Elementary.log2(0));
    assertEquals(0, Elementary.exp2(Float.NEGATIVE_INFINITY));
  }
}
