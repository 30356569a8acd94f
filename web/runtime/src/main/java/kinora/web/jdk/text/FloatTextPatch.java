package kinora.web.jdk.text;

import kinora.web.link.Patches;

/** Exact conversions between a float and text. */
@Patches("java.lang.Float")
final class FloatTextPatch {
  private FloatTextPatch() {}

  public static String toString(float value) {
    return FloatingWriter.write(value, FloatingType.FLOAT);
  }

  public static float parseFloat(String text) {
    return (float) FloatingParser.parse(text, FloatingType.FLOAT);
  }
}
