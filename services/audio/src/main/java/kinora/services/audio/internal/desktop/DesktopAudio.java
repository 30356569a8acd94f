package kinora.services.audio.internal.desktop;

import java.nio.ByteBuffer;
import java.util.function.DoubleConsumer;
import kinora.services.audio.internal.platform.AudioPlatform;
import kinora.services.audio.internal.platform.MixClock;
import kinora.services.audio.internal.platform.SoundDevice;
import kinora.services.audio.internal.recording.EncodedSound;
import org.jspecify.annotations.Nullable;

/** Sound on a JVM: OpenAL Soft, stb_vorbis and a thread. No native library loads before its use. */
public final class DesktopAudio implements AudioPlatform {
  @Override
  public @Nullable SoundDevice openDefault() {
    return OpenAlDevice.openDefault();
  }

  @Override
  public SoundDevice openLoopback(int sampleRate) {
    return OpenAlDevice.openLoopback(sampleRate);
  }

  @Override
  public MixClock startClock(DoubleConsumer tick, Runnable end) {
    return new AudioThread(tick, end);
  }

  @Override
  public EncodedSound openVorbis(ByteBuffer pages) {
    return VorbisStream.open(pages);
  }
}
