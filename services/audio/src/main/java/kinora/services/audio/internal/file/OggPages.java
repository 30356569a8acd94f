package kinora.services.audio.internal.recording;

import java.io.IOException;
import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import kinora.services.audio.SampleStream;
import kinora.services.audio.internal.device.AudioNatives;
import org.lwjgl.stb.STBVorbis;
import org.lwjgl.stb.STBVorbisInfo;

/** An Ogg Vorbis file, decoded by stb_vorbis. */
final class Vorbis implements EncodedSound {
  private static final int PAGE_HEADER = 27;
  private static final int SERIAL = 14;
  private static final int SEQUENCE = 18;
  private static final int[] CRC = crcTable();

  private final ByteBuffer file;
  private final SampleLayout layout;
  private final long samples;

  Vorbis(byte[] bytes) throws IOException {
    if (EncodedSound.holds(bytes, PAGE_HEADER + 1, "OpusHead")) {
      throw new IOException("it holds Opus; convert it to Ogg Vorbis");
    }
    int length = checkPages(bytes);
    AudioNatives.configure();
    file = ByteBuffer.allocateDirect(length).put(bytes, 0, length).flip();
    try (var decoder = new Decoder();
        var info = STBVorbisInfo.malloc()) {
      STBVorbis.stb_vorbis_get_info(decoder.handle, info);
      layout = new SampleLayout(info.sample_rate(), info.channels());
      int frames = STBVorbis.stb_vorbis_stream_length_in_samples(decoder.handle);
      samples = Integer.toUnsignedLong(frames) * layout.channels();
    }
  }

  /**
   * Returns the length of the pages, which a tag may follow. stb_vorbis checks no checksum, and
   * would play a damaged file as noise or end it early.
   */
  private static int checkPages(byte[] bytes) throws IOException {
    ByteBuffer view = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN);
    int at = 0;
    int pages = 0;
    while (EncodedSound.holds(bytes, at, "OggS") && at + PAGE_HEADER <= bytes.length) {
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
          || (last && EncodedSound.holds(bytes, end, "OggS"))) {
        throw new IOException("it holds several streams; save the sound alone as Ogg Vorbis");
      }
      if (view.getInt(at + SEQUENCE) != view.getInt(SEQUENCE) + pages++) {
        throw new IOException("it is damaged: a page is missing before byte " + at);
      }
      if (last) {
        return end;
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

  @Override
  public SampleLayout layout() {
    return layout;
  }

  @Override
  public long samples() {
    return samples;
  }

  @Override
  public SampleStream open() {
    return new Decoder();
  }

  private final class Decoder implements SampleStream {
    private final long handle;

    Decoder() {
      var error = new int[1];
      handle = STBVorbis.stb_vorbis_open_memory(file, error, null);
      if (handle == 0) {
        throw new IllegalArgumentException(
            "it is an Ogg file without valid Vorbis sound (stb_vorbis error " + error[0] + ")");
      }
    }

    @Override
    public int read(float[] block) {
      int channels = layout.channels();
      int frames = STBVorbis.stb_vorbis_get_samples_float_interleaved(handle, channels, block);
      return frames == 0 ? -1 : frames * channels;
    }

    @Override
    public void close() {
      try {
        STBVorbis.stb_vorbis_close(handle);
      } finally {
        Reference.reachabilityFence(file);
      }
    }
  }
}
