package kinora.web.jdk.text;

import kinora.web.link.Patches;

/** Makes a {@code StringBuilder} write floats and doubles as their {@code toString} does. */
@Patches("java.lang.StringBuilder")
final class StringBuilderNumbersPatch {
  private StringBuilderNumbersPatch() {}

  @Patches.Instance
  public static StringBuilder append(StringBuilder self, double value) {
    return self.append(Double.toString(value));
  }

  @Patches.Instance
  public static StringBuilder insert(StringBuilder self, int index, double value) {
    return self.insert(index, Double.toString(value));
  }

  @Patches.Instance
  public static StringBuilder append(StringBuilder self, float value) {
    return self.append(Float.toString(value));
  }

  @Patches.Instance
  public static StringBuilder insert(StringBuilder self, int index, float value) {
    return self.insert(index, Float.toString(value));
  }
}
