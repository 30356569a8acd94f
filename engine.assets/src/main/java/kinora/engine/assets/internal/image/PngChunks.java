package kinora.engine.assets.internal.image;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.zip.CRC32;
import kinora.engine.assets.internal.source.SizeLimits;

/**
 * A PNG cut down to the chunks that give its pixels. ImageIO checks no CRC, and loses the
 * transparent colour of a grey image below 8 bits, so both are dealt with here.
 */
final class PngChunks {
  private static final long SIGNATURE = 0x89504E470D0A1A0AL;
  private static final int COLOUR_TYPE_OFFSET = 25;
  private static final int PALETTE = 3;

  /** A PNG of the same pixels, with no transparent colour unless it has a palette. */
  final ByteArrayOutputStream essentials = new ByteArrayOutputStream();

  /** The samples of the colour that is transparent, or none. */
  int[] transparentSamples = {};

  ExifOrientation orientation = ExifOrientation.UPRIGHT;

  static boolean isPng(byte[] bytes) {
    return bytes.length >= 8 && ByteBuffer.wrap(bytes).getLong() == SIGNATURE;
  }

  PngChunks(byte[] bytes) throws IOException {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    essentials.write(bytes, 0, 8);
    int at = 8;
    while (true) {
      int length = bytes.length - at < 12 ? -1 : in.getInt(at);
      if (length < 0 || length > bytes.length - at - 12) {
        throw new IOException("the PNG is cut short at byte " + at);
      }
      String type = new String(bytes, at + 4, 4, StandardCharsets.ISO_8859_1);
      if ((at == 8) != (type.equals("IHDR") && length == 13)) {
        throw new IOException("the PNG is damaged: it must begin with its one IHDR chunk");
      }
      switch (type) {
        case "IHDR", "PLTE", "IDAT", "IEND", "tRNS" -> take(type, bytes, at, length);
        case "eXIf" -> orientation = ExifOrientation.ofExif(in.slice(at + 8, length));
        default -> {}
      }
      if (type.equals("IEND")) {
        return;
      }
      at += length + 12;
    }
  }

  private void take(String type, byte[] bytes, int at, int length) throws IOException {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    var crc = new CRC32();
    crc.update(bytes, at + 4, length + 4);
    if ((int) crc.getValue() != in.getInt(at + 8 + length)) {
      throw new IOException("the PNG is damaged: its " + type + " chunk fails its checksum");
    }
    if (type.equals("IHDR")) {
      SizeLimits.checkImage(in.getInt(at + 8), in.getInt(at + 12));
    }
    if (type.equals("tRNS") && in.get(COLOUR_TYPE_OFFSET) != PALETTE) {
      transparentSamples = new int[Math.min(3, length / 2)];
      for (int i = 0; i < transparentSamples.length; i++) {
        transparentSamples[i] = in.getChar(at + 8 + 2 * i);
      }
    } else {
      essentials.write(bytes, at, length + 12);
    }
  }
}
