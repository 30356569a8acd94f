package kinora.web.jdk.text;

import kinora.web.link.Patches;

/**
 * Makes a {@code StringBuilder} write numbers, search, and keep surrogate pairs, as the JVM does.
 */
@Patches("java.lang.StringBuilder")
final class StringBuilderPatch {
  private StringBuilderPatch() {}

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

  @Patches.Instance
  public static StringBuilder reverse(StringBuilder self) {
    String text = self.toString();
    self.setLength(0);
    for (int end = text.length(); end > 0; ) {
      boolean pair =
          end > 1 && Character.isSurrogatePair(text.charAt(end - 2), text.charAt(end - 1));
      int start = end - (pair ? 2 : 1);
      self.append(text, start, end);
      end = start;
    }
    return self;
  }

  @Patches.Instance
  public static int indexOf(StringBuilder self, String part, int from) {
    return search(self, part, from);
  }

  static int search(CharSequence text, String part, int from) {
    for (int at = Math.max(0, Math.min(from, text.length()));
        at <= text.length() - part.length();
        at++) {
      int same = 0;
      while (same < part.length() && text.charAt(at + same) == part.charAt(same)) {
        same++;
      }
      if (same == part.length()) {
        return at;
      }
    }
    return -1;
  }
}
