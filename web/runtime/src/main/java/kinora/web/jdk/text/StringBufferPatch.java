package kinora.web.jdk.text;

import kinora.web.link.Patches;

/** Makes a {@code StringBuffer} write numbers, and search, as the JVM does. */
@Patches("java.lang.StringBuffer")
final class StringBufferPatch {
  private StringBufferPatch() {}

  @Patches.Instance
  public static StringBuffer append(StringBuffer self, double value) {
    return self.append(Double.toString(value));
  }

  @Patches.Instance
  public static StringBuffer insert(StringBuffer self, int index, double value) {
    return self.insert(index, Double.toString(value));
  }

  @Patches.Instance
  public static StringBuffer append(StringBuffer self, float value) {
    return self.append(Float.toString(value));
  }

  @Patches.Instance
  public static StringBuffer insert(StringBuffer self, int index, float value) {
    return self.insert(index, Float.toString(value));
  }

  @Patches.Instance
  public static int indexOf(StringBuffer self, String part, int from) {
    return StringBuilderPatch.search(self, part, from);
  }
}
