package kinora.web.jdk.library;

import java.nio.ByteBuffer;
import java.util.Objects;
import kinora.web.link.Patches;

@Patches("java.nio.ByteBuffer")
final class ByteBufferPatch {
  private ByteBufferPatch() {}

  @Patches.Instance
  public static ByteBuffer slice(ByteBuffer self, int index, int length) {
    Objects.checkFromIndexSize(index, length, self.limit());
    return self.duplicate().position(index).limit(index + length).slice();
  }
}
