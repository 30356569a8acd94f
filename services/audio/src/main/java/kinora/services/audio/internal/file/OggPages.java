package kinora.services.audio.internal.file;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import kinora.services.audio.internal.vorbis.OggStream;

/** Reads and checks an Ogg file. A damaged one would otherwise play as noise, or end early. */
final class OggPages {
  private static final int PAGE_HEADER = 27;
  private static final int POSITION = 6;
  private static final int SERIAL = 14;
  private static final int SEQUENCE = 18;
  private static final int[] CRC = crcTable();

  private OggPages() {}

  /** Returns the packets in the pages, which a tag may follow. */
  static OggStream read(byte[] bytes) throws IOException {
    if (SoundFiles.holds(bytes, PAGE_HEADER + 1, "OpusHead")) {
      throw new IOException("it holds Opus; convert it to Ogg Vorbis");
    }
    ByteBuffer view = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    var stream = new OggStream(bytes.length);
    int at = 0;
    int pages = 0;
    while (SoundFiles.holds(bytes, at, "OggS") && at + PAGE_HEADER <= bytes.length) {
      int table = at + PAGE_HEADER;
      int body = table + (bytes[table - 1] & 0xFF);
      int end = body;
      for (int i = table; i < Math.min(body, bytes.length); i++) {
        end += bytes[i] & 0xFF;
      }
      if (end > bytes.length) {
        break;
      }
      int crc = 0;
      for (int i = at; i < end; i++) {
        int value = i - at >= 22 && i - at < 26 ? 0 : bytes[i] & 0xFF;
        crc = crc << 8 ^ CRC[crc >>> 24 ^ value];
      }
      if (crc != view.getInt(at + 22)) {
        throw new IOException("it is damaged: the page at byte " + at + " fails its checksum");
      }
      boolean last = (bytes[at + 5] & 4) != 0;
      if (view.getInt(at + SERIAL) != view.getInt(SERIAL)
          || (last && SoundFiles.holds(bytes, end, "OggS"))) {
        throw new IOException("it holds several streams; save the sound alone as Ogg Vorbis");
      }
      if (view.getInt(at + SEQUENCE) != view.getInt(SEQUENCE) + pages++) {
        throw new IOException("it is damaged: a page is missing before byte " + at);
      }
      stream.addPage(bytes, table, body - table, view.getLong(at + POSITION));
      if (last) {
        return stream;
      }
      at = end;
    }
    throw new IOException("it is cut short or damaged at byte " + at);
  }

  private static int[] crcTable() {
    var table = new int[256];
    for (int i = 0; i < table.length; i++) {
      int value = i << 24;
      for (int bit = 0; bit < 8; bit++) {
        value = value << 1 ^ (value < 0 ? 0x04C11DB7 : 0);
      }
      table[i] = value;
    }
    return table;
  }
}
