package kinora.web.jdk.math;

import kinora.web.link.Patches;

/**
 * TeaVM turns its own comparison round when a zero stands before it, as in {@code 0 == compare}.
 */
@Patches("java.lang.Long")
final class LongComparePatch {
  private LongComparePatch() {}

  public static int compare(long a, long b) {
    return a < b ? -1 : a == b ? 0 : 1;
  }
}
