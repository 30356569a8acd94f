package kinora.services.audio.internal.mixer;

import java.util.function.Consumer;
import kinora.services.audio.internal.AudioSeam;
import kinora.services.audio.internal.platform.MixClock;
import kinora.services.audio.internal.platform.SoundDevice;
import org.jspecify.annotations.Nullable;

/** Moves a mix on by the frames' time, in silence or into a listener. */
final class FrameOutput implements MixClock {
  /** Short enough for fades to be smooth and for music to stay fed at the highest pitch. */
  private static final int BLOCK_FRAMES = 64;

  private final Mix mix;
  private final int sampleRate;
  private final @Nullable Consumer<float[]> listener;
  private double owed;

  FrameOutput(Mix mix, int sampleRate, @Nullable Consumer<float[]> listener) {
    this.mix = mix;
    this.sampleRate = sampleRate;
    this.listener = listener;
    if (listener != null) {
      mix.setDevice(AudioSeam.PLATFORM.openLoopback(sampleRate));
    }
  }

  @Override
  public void frame(double seconds) {
    SoundDevice device = mix.device();
    if (device == null || listener == null) {
      mix.advance(seconds);
      return;
    }
    owed += seconds * sampleRate;
    int frames = (int) (owed + 1e-6);
    owed -= frames;
    var samples = new float[2 * frames];
    for (int done = 0; done < frames; done += BLOCK_FRAMES) {
      var block = new float[2 * Math.min(BLOCK_FRAMES, frames - done)];
      mix.advance(block.length / 2.0 / sampleRate);
      device.render(block);
      System.arraycopy(block, 0, samples, 2 * done, block.length);
    }
    mix.advance(0);
    listener.accept(samples);
  }

  @Override
  public void close() {
    mix.close();
  }
}
