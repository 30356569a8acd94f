package kinora.web.jdk.library;

import java.io.ByteArrayInputStream;
import kinora.web.link.Patches;

/** TeaVM's versions of these leave the stream where it was. */
@Patches("java.io.ByteArrayInputStream")
final class ByteSourcePatch {
  private ByteSourcePatch() {}

  @Patches.Instance
  public static byte[] readAllBytes(ByteArrayInputStream self) {
    return readNBytes(self, Integer.MAX_VALUE);
  }

  @Patches.Instance
  public static byte[] readNBytes(ByteArrayInputStream self, int length) {
    if (length < 0) {
      throw new IllegalArgumentException("len < 0");
    }
    byte[] bytes = new byte[Math.min(length, self.available())];
    int count = self.read(bytes, 0, bytes.length);
    return count > 0 ? bytes : new byte[0];
  }
}
