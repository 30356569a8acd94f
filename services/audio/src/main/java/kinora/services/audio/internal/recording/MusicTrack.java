package kinora.services.audio.internal.recording;

import java.util.function.Supplier;
import kinora.services.audio.Music;
import kinora.services.audio.SampleStream;

/** Music: a layout, and a way to read the samples from their start. */
public record MusicTrack(SampleLayout layout, Supplier<? extends SampleStream> opener)
    implements Music {
  @Override
  public int sampleRate() {
    return layout.sampleRate();
  }

  @Override
  public int channels() {
    return layout.channels();
  }
}
