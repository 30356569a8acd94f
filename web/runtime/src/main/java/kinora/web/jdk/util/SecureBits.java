package kinora.web.jdk.util;

import org.teavm.jso.JSBody;

/** Random bits that cannot be foreseen. */
final class SecureBits {
  private SecureBits() {}

  static long nextLong() {
    return (long) nextInt() << 32 ^ nextInt();
  }

  @JSBody(script = "return crypto.getRandomValues(new Int32Array(1))[0];")
  private static native int nextInt();
}
