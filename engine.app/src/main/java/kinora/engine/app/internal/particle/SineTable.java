package kinora.engine.app.internal.particle;

import java.util.Arrays;

/**
 * Sines from a table, to within 5 parts in a million. They are the same on every JVM, as those of
 * {@link StrictMath} are, but its {@code sin} allocates on newer JDKs.
 */
final class SineTable {
  private static final int STEPS = 1024;
  private static final double[] SINES = new double[STEPS + 1];

  static {
    Arrays.setAll(SINES, i -> StrictMath.sin(2 * Math.PI * i / STEPS));
  }

  private SineTable() {}

  static double sin(double radians) {
    double place = radians * (STEPS / (2 * Math.PI));
    double whole = Math.floor(place);
    int i = (int) ((long) whole & (STEPS - 1));
    return SINES[i] + (SINES[i + 1] - SINES[i]) * (place - whole);
  }

  static double cos(double radians) {
    return sin(radians + Math.PI / 2);
  }
}
