package kinora.web.jdk.library;

import java.io.IOException;
import java.io.InputStream;
import java.util.Objects;
import kinora.web.link.Patches;

@Patches("java.io.InputStream")
final class InputStreamPatch {
  private InputStreamPatch() {}

  /** TeaVM's never returns if the stream has more than is asked for. */
  @Patches.Instance
  public static int readNBytes(InputStream self, byte[] bytes, int start, int length)
      throws IOException {
    Objects.checkFromIndexSize(start, length, bytes.length);
    int filled = 0;
    while (filled < length) {
      int count = self.read(bytes, start + filled, length - filled);
      if (count < 0) {
        break;
      }
      filled += count;
    }
    return filled;
  }
}
