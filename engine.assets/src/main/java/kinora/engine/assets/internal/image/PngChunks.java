package kinora.engine.assets.internal.image;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.zip.CRC32;
import kinora.engine.assets.internal.source.SizeLimits;

/** The chunks of a PNG that give its pixels, each checked against its checksum. */
final class PngChunks {
  static final long SIGNATURE = 0x89504E470D0A1A0AL;

  /** The 13 bytes of IHDR. */
  final ByteBuffer header;

  /** The data of every IDAT, which together are one zlib stream. */
  final ByteArrayOutputStream packed;

  /** The data of PLTE, or none. */
  byte[] palette = {};

  /** The data of tRNS, or none. */
  byte[] transparency = {};

  ExifOrientation orientation = ExifOrientation.UPRIGHT;

  static boolean isPng(byte[] bytes) {
    return bytes.length >= 8 && ByteBuffer.wrap(bytes).getLong() == SIGNATURE;
  }

  PngChunks(byte[] bytes) throws IOException {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    packed = new ByteArrayOutputStream(bytes.length);
    String type = "";
    for (int at = 8; !type.equals("IEND"); at += in.getInt(at) + 12) {
      int length = bytes.length - at < 12 ? -1 : in.getInt(at);
      if (length < 0 || length > bytes.length - at - 12) {
        throw new IOException("the PNG is cut short at byte " + at);
      }
      type = new String(bytes, at + 4, 4, StandardCharsets.ISO_8859_1);
      if ((at == 8) != (type.equals("IHDR") && length == 13)) {
        throw new IOException("the PNG is damaged: it must begin with its one IHDR chunk");
      }
      switch (type) {
        case "IHDR", "PLTE", "IDAT", "IEND", "tRNS" -> take(type, bytes, at + 8, length);
        case "eXIf" -> orientation = ExifOrientation.ofExif(in.slice(at + 8, length));
        default -> {}
      }
    }
    header = in.slice(16, 13);
  }

  private void take(String type, byte[] bytes, int start, int length) throws IOException {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    var crc = new CRC32();
    crc.update(bytes, start - 4, length + 4);
    if ((int) crc.getValue() != in.getInt(start + length)) {
      throw new IOException("the PNG is damaged: its " + type + " chunk fails its checksum");
    }
    if (type.equals("IHDR")) {
      SizeLimits.checkImage(in.getInt(start), in.getInt(start + 4));
    } else if (type.equals("IDAT")) {
      packed.write(bytes, start, length);
    } else if (type.equals("PLTE") && palette.length == 0) {
      palette = Arrays.copyOfRange(bytes, start, start + length);
    } else if (type.equals("tRNS")) {
      transparency = Arrays.copyOfRange(bytes, start, start + length);
    }
  }
}
