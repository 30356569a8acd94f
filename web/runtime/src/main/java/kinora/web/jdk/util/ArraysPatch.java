package kinora.web.jdk.util;

import java.util.Arrays;
import kinora.web.link.Patches;

/** The comparisons of arrays that TeaVM lacks. */
@Patches("java.util.Arrays")
final class ArraysPatch {
  private ArraysPatch() {}

  public static int compare(byte[] a, byte[] b) {
    int at = Arrays.mismatch(a, b);
    return at < 0 || at == a.length || at == b.length
        ? a.length - b.length
        : Byte.compare(a[at], b[at]);
  }

  public static int compare(char[] a, char[] b) {
    int at = Arrays.mismatch(a, b);
    return at < 0 || at == a.length || at == b.length
        ? a.length - b.length
        : Character.compare(a[at], b[at]);
  }

  public static int compare(int[] a, int[] b) {
    int at = Arrays.mismatch(a, b);
    return at < 0 || at == a.length || at == b.length
        ? a.length - b.length
        : Integer.compare(a[at], b[at]);
  }

  public static int compare(float[] a, float[] b) {
    int at = Arrays.mismatch(a, b);
    return at < 0 || at == a.length || at == b.length
        ? a.length - b.length
        : Float.compare(a[at], b[at]);
  }

  public static int compare(double[] a, double[] b) {
    int at = Arrays.mismatch(a, b);
    return at < 0 || at == a.length || at == b.length
        ? a.length - b.length
        : Double.compare(a[at], b[at]);
  }
}
