package kinora.engine.assets.internal.bmfont;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import kinora.engine.assets.internal.bmfont.FontDescription.Channels;
import kinora.engine.assets.internal.bmfont.FontDescription.CharEntry;
import kinora.engine.assets.internal.bmfont.FontDescription.KerningPair;

/** Reads a binary BMFont of version 3: blocks that each start with their kind and length. */
final class BinaryFontReader {
  private static final int VERSION = 3;
  private static final int INFO_BYTES = 14;
  private static final int COMMON_BYTES = 15;
  private static final int CHAR_BYTES = 20;
  private static final int PAIR_BYTES = 10;

  // BMFont counts bits from the highest, and some tools from the lowest. The other is unused.
  private static final int UNICODE = 0x40 | 0x02;
  private static final int PACKED = 0x01 | 0x80;

  private final FontDescription font = new FontDescription();

  private BinaryFontReader() {}

  static boolean isOne(byte[] bytes) {
    return bytes.length > 3
        && bytes[0] == 'B'
        && bytes[1] == 'M'
        && bytes[2] == 'F'
        && bytes[3] > 0
        && bytes[3] < '\t';
  }

  static FontDescription read(byte[] bytes) throws IOException {
    if (bytes[3] != VERSION) {
      throw new IOException(
          "it is a binary BMFont of version " + bytes[3] + "; export it as version 3, or as text");
    }
    var reader = new BinaryFontReader();
    ByteBuffer in = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    // No block is of kind 0, so zeros are padding.
    for (int at = 4; at < bytes.length && bytes[at] != 0; ) {
      int length = bytes.length - at < 5 ? -1 : in.getInt(at + 1);
      if (length < 0 || length > bytes.length - at - 5) {
        throw new IOException("the BMFont is cut short in its block at byte " + at);
      }
      reader.readBlock(
          bytes[at], ByteBuffer.wrap(bytes, at + 5, length).slice().order(ByteOrder.LITTLE_ENDIAN));
      at += 5 + length;
    }
    return reader.font;
  }

  private void readBlock(int kind, ByteBuffer block) throws IOException {
    switch (kind) {
      case 1 -> readInfo(block);
      case 2 -> readCommon(block);
      case 3 -> readPages(block);
      case 4 -> readChars(block);
      case 5 -> readPairs(block);
      default -> {
        // A tool's own block.
      }
    }
  }

  private void readInfo(ByteBuffer block) throws IOException {
    check(block.limit() >= INFO_BYTES, "info", block);
    font.size = block.getShort(0);
    font.codePage =
        (block.get(2) & UNICODE) != 0 ? CodePage.UNICODE : CodePage.numbered(block.get(3) & 0xFF);
    font.outline = block.get(13) & 0xFF;
    font.face = name(block.position(INFO_BYTES));
  }

  private void readCommon(ByteBuffer block) throws IOException {
    check(block.limit() >= COMMON_BYTES, "common", block);
    font.lineHeight = block.getChar(0);
    font.base = block.getShort(2);
    font.pagePixels = (long) block.getChar(4) * block.getChar(6);
    font.packed = (block.get(10) & PACKED) != 0;
    font.channels = new Channels(block.get(11), block.get(12), block.get(13), block.get(14));
  }

  private void readPages(ByteBuffer block) throws IOException {
    while (block.hasRemaining()) {
      String file = name(block);
      if (!file.isEmpty()) {
        font.addPage(font.pages.size(), file);
      }
    }
  }

  private void readChars(ByteBuffer block) throws IOException {
    check(block.limit() % CHAR_BYTES == 0, "characters", block);
    for (int at = 0; at < block.limit(); at += CHAR_BYTES) {
      font.add(
          new CharEntry(
              block.getInt(at),
              block.getChar(at + 4),
              block.getChar(at + 6),
              block.getChar(at + 8),
              block.getChar(at + 10),
              block.getShort(at + 12),
              block.getShort(at + 14),
              block.getShort(at + 16),
              block.get(at + 18) & 0xFF,
              block.get(at + 19) & 0xFF));
    }
  }

  private void readPairs(ByteBuffer block) throws IOException {
    check(block.limit() % PAIR_BYTES == 0, "kerning pairs", block);
    for (int at = 0; at < block.limit(); at += PAIR_BYTES) {
      font.add(new KerningPair(block.getInt(at), block.getInt(at + 4), block.getShort(at + 8)));
    }
  }

  /** Reads up to a zero or the block's end. */
  private static String name(ByteBuffer block) {
    int start = block.position();
    int length = 0;
    while (block.hasRemaining() && block.get() != 0) {
      length++;
    }
    byte[] bytes = new byte[length];
    block.get(start, bytes);
    return CodePage.text(bytes);
  }

  private static void check(boolean sound, String name, ByteBuffer block) throws IOException {
    if (!sound) {
      throw new IOException(
          "the BMFont is damaged: its block of %s cannot have %s bytes; export it again"
              .formatted(name, block.limit()));
    }
  }
}
