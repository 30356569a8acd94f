package kinora.web.jdk.util;

import java.util.BitSet;
import kinora.web.link.Patches;

/** TeaVM's versions spread the sign of a word, and read past the last one. */
@Patches("java.util.BitSet")
final class BitSetPatch {
  private BitSetPatch() {}

  @Patches.Instance
  public static long[] toLongArray(BitSet self) {
    byte[] bytes = self.toByteArray();
    var words = new long[(bytes.length + 7) / 8];
    for (int i = 0; i < bytes.length; i++) {
      words[i / 8] |= (bytes[i] & 0xffL) << (i % 8 * 8);
    }
    return words;
  }

  @Patches.Instance
  public static int previousSetBit(BitSet self, int from) {
    int index = Math.min(from, self.length() - 1);
    while (index != -1 && !self.get(index)) {
      index--;
    }
    return index;
  }
}
