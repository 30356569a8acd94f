package kinora.web.jdk.library;

import kinora.web.link.Patches;

@Patches("java.util.Arrays")
final class ArrayOrderPatch {
  private ArrayOrderPatch() {}

  public static int compare(long[] a, long[] b) {
    for (int i = 0; i < Math.min(a.length, b.length); i++) {
      if (a[i] != b[i]) {
        return Long.compare(a[i], b[i]);
      }
    }
    return a.length - b.length;
  }
}
