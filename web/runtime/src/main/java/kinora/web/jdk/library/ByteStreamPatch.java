package kinora.web.jdk.library;

import java.io.ByteArrayOutputStream;
import kinora.web.link.Patches;

@Patches("java.io.ByteArrayOutputStream")
final class ByteStreamPatch {
  private ByteStreamPatch() {}

  @Patches.Instance
  public static void writeBytes(ByteArrayOutputStream self, byte[] bytes) {
    self.write(bytes, 0, bytes.length);
  }
}
