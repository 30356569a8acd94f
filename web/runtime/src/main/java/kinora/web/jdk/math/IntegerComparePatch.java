package kinora.web.jdk.math;

import kinora.web.link.Patches;

/**
 * TeaVM turns its own comparison round when a zero stands before it, as in {@code 0 == compare}.
 */
@Patches("java.lang.Integer")
final class IntegerComparePatch {
  private IntegerComparePatch() {}

  public static int compare(int a, int b) {
    return a < b ? -1 : a == b ? 0 : 1;
  }
}
