package kinora.engine.assets.internal.colorfont;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Arrays;

/** A copy of a font's table, which throws if it is read past its end. */
final class TableBytes {
  private final String tag;
  private final byte[] bytes;

  TableBytes(String tag, ByteBuffer table) {
    this.tag = tag;
    bytes = new byte[table.limit()];
    table.get(0, bytes);
  }

  IOException damaged(String how) {
    return new IOException("its " + tag + " table is damaged: " + how);
  }

  /** Checks that some bytes lie within the table. */
  void require(long at, long length) throws IOException {
    if (at < 0 || length < 0 || at + length > bytes.length) {
      throw damaged("it points past its own end");
    }
  }

  /** Returns a whole number of some bytes that has no sign. */
  private long unsigned(long at, int length) throws IOException {
    require(at, length);
    long value = 0;
    for (int i = 0; i < length; i++) {
      value = value << 8 | (bytes[(int) at + i] & 0xFF);
    }
    return value;
  }

  int u8(long at) throws IOException {
    return (int) unsigned(at, 1);
  }

  int u16(long at) throws IOException {
    return (int) unsigned(at, 2);
  }

  int s16(long at) throws IOException {
    return (short) unsigned(at, 2);
  }

  int u24(long at) throws IOException {
    return (int) unsigned(at, 3);
  }

  long u32(long at) throws IOException {
    return unsigned(at, 4);
  }

  /** Returns a signed number of two bytes, of which 14 bits are a fraction. */
  double fraction(long at) throws IOException {
    return s16(at) / 16_384.0;
  }

  /** Returns a signed number of four bytes, of which 16 bits are a fraction. */
  double fixed(long at) throws IOException {
    return (int) u32(at) / 65_536.0;
  }

  byte[] copy(long at, long length) throws IOException {
    require(at, length);
    return Arrays.copyOfRange(bytes, (int) at, (int) (at + length));
  }

  /**
   * Searches sorted records that each begin with a glyph, and returns where the last one is whose
   * glyph is at most the given one, or else -1.
   */
  long atOrBefore(long first, long count, int size, int glyph) throws IOException {
    long low = 0;
    for (long high = count; low < high; ) {
      long middle = (low + high) >>> 1;
      if (u16(first + middle * size) <= glyph) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low == 0 ? -1 : first + (low - 1) * size;
  }

  /** Returns where such a record for just that glyph is, or else -1. */
  long find(long first, long count, int size, int glyph) throws IOException {
    long at = atOrBefore(first, count, size, glyph);
    return at >= 0 && u16(at) == glyph ? at : -1;
  }
}
