package kinora.services.audio.internal.desktop;

import java.util.function.DoubleConsumer;
import kinora.services.audio.internal.platform.AudioPlatform;
import kinora.services.audio.internal.platform.MixClock;
import kinora.services.audio.internal.platform.SoundDevice;
import org.jspecify.annotations.Nullable;

/** Sound on a JVM: OpenAL Soft and a thread. No native library loads before its use. */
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
  public boolean awaitsGesture() {
    return false;
  }
}
