package kinora.web.jdk.text;

import kinora.web.link.Patches;

/** Exact conversions between a double and text. */
@Patches("java.lang.Double")
final class DoubleTextPatch {
  private DoubleTextPatch() {}

  public static String toString(double value) {
    return FloatingWriter.write(value, FloatingType.DOUBLE);
  }

  public static double parseDouble(String text) {
    return FloatingParser.parse(text, FloatingType.DOUBLE);
  }
}
