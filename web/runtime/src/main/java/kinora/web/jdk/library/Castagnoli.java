package kinora.web.jdk.library;

import java.util.zip.Checksum;
import kinora.web.link.Replaces;

@Replaces("java.util.zip.CRC32C")
final class Castagnoli implements Checksum {
  private static final int REVERSED_POLYNOMIAL = 0x82F63B78;
  private static final int[] TABLE = table();

  private int remainder = -1;

  @Override
  public void update(int value) {
    remainder = TABLE[(remainder ^ value) & 0xFF] ^ remainder >>> 8;
  }

  @Override
  public void update(byte[] bytes) {
    update(bytes, 0, bytes.length);
  }

  @Override
  public void update(byte[] bytes, int start, int length) {
    for (int i = start; i < start + length; i++) {
      update(bytes[i]);
    }
  }

  @Override
  public long getValue() {
    return ~remainder & 0xFFFF_FFFFL;
  }

  @Override
  public void reset() {
    remainder = -1;
  }

  private static int[] table() {
    var table = new int[256];
    for (int i = 0; i < table.length; i++) {
      table[i] = i;
      for (int bit = 0; bit < 8; bit++) {
        table[i] = table[i] >>> 1 ^ -(table[i] & 1) & REVERSED_POLYNOMIAL;
      }
    }
    return table;
  }
}
