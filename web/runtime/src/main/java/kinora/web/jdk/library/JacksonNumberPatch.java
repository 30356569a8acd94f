package kinora.web.jdk.library;

import kinora.web.link.Patches;

/**
 * Jackson's fast writer of decimals needs a constructor of {@code String} that TeaVM lacks. It
 * gives the shortest text that reads back, as {@code toString} does here.
 */
@Patches("com.fasterxml.jackson.core.io.NumberOutput")
final class JacksonNumberPatch {
  private JacksonNumberPatch() {}

  public static String toString(double value, boolean fast) {
    return Double.toString(value);
  }

  public static String toString(float value, boolean fast) {
    return Float.toString(value);
  }
}
