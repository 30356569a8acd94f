package kinora.services.audio.internal.desktop;

import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import kinora.services.audio.SampleStream;
import kinora.services.audio.internal.recording.EncodedSound;
import kinora.services.audio.internal.recording.MusicTrack;
import kinora.services.audio.internal.recording.SampleLayout;
import org.lwjgl.stb.STBVorbis;
import org.lwjgl.stb.STBVorbisInfo;

/** One reading of an Ogg Vorbis file by stb_vorbis. */
final class VorbisStream implements SampleStream {
  private final ByteBuffer file;
  private final int channels;
  private final long handle;

  private VorbisStream(ByteBuffer file, int channels) {
    this.file = file;
    this.channels = channels;
    var error = new int[1];
    handle = STBVorbis.stb_vorbis_open_memory(file, error, null);
    if (handle == 0) {
      throw new IllegalArgumentException(
          "it is an Ogg file without valid Vorbis sound (stb_vorbis error " + error[0] + ")");
    }
  }

  static EncodedSound open(ByteBuffer pages) {
    AudioNatives.configure();
    ByteBuffer file = ByteBuffer.allocateDirect(pages.remaining()).put(pages).flip();
    try (var header = new VorbisStream(file, 0);
        var info = STBVorbisInfo.malloc()) {
      STBVorbis.stb_vorbis_get_info(header.handle, info);
      var layout = new SampleLayout(info.sample_rate(), info.channels());
      int frames = STBVorbis.stb_vorbis_stream_length_in_samples(header.handle);
      return new EncodedSound(
          new MusicTrack(layout, () -> new VorbisStream(file, layout.channels())),
          Integer.toUnsignedLong(frames) * layout.channels());
    }
  }

  @Override
  public int read(float[] block) {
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
