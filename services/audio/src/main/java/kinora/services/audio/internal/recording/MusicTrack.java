package kinora.services.audio.internal.recording;

import java.util.OptionalDouble;
import java.util.function.Supplier;
import kinora.services.audio.Music;
import kinora.services.audio.SampleStream;
import org.jspecify.annotations.Nullable;

/** Music: a layout, and a way to read the samples from their start. */
public record MusicTrack(
    SampleLayout layout,
    Supplier<? extends SampleStream> opener,
    OptionalDouble duration,
    @Nullable LoopPoints loop)
    implements Music {
  /** Music of unknown length. */
  public MusicTrack(SampleLayout layout, Supplier<? extends SampleStream> opener) {
    this(layout, opener, OptionalDouble.empty(), null);
  }

  /** Music of so many samples, in all channels together. */
  public MusicTrack(SampleLayout layout, Supplier<? extends SampleStream> opener, long samples) {
    this(layout, opener, OptionalDouble.of(layout.seconds(samples)), null);
  }

  @Override
  public Music withLoop(double start, double end) {
    LoopPoints points = LoopPoints.checked(start, end, layout, duration.orElse(LoopPoints.LATEST));
    return new MusicTrack(layout, opener, duration, points);
  }

  @Override
  public int sampleRate() {
    return layout.sampleRate();
  }

  @Override
  public int channels() {
    return layout.channels();
  }
}
