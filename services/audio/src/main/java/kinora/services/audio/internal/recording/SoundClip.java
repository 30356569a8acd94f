package kinora.services.audio.internal.recording;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.atomic.AtomicReference;
import kinora.services.audio.Sound;
import org.jspecify.annotations.Nullable;

/** A sound. Reloading its file replaces the samples for the voices that start afterwards. */
public final class SoundClip implements Sound {
  /** Shared with the sounds that differ from this only in their loop points. */
  private final AtomicReference<Pcm> current;

  private final @Nullable LoopPoints loop;

  public SoundClip(Pcm pcm) {
    this(new AtomicReference<>(pcm), null);
  }

  private SoundClip(AtomicReference<Pcm> current, @Nullable LoopPoints loop) {
    this.current = current;
    this.loop = loop;
  }

  private Pcm pcm() {
    return requireNonNull(current.get());
  }

  public LoopedPcm looped() {
    return LoopedPcm.of(pcm(), loop == null ? LoopPoints.WHOLE : loop);
  }

  public boolean hasLoopPoints() {
    return loop != null;
  }

  public void replace(SoundClip fresh) {
    current.set(fresh.pcm());
  }

  @Override
  public Sound withLoop(double start, double end) {
    return new SoundClip(current, LoopPoints.checked(start, end, pcm().layout(), duration()));
  }

  @Override
  public int sampleRate() {
    return pcm().layout().sampleRate();
  }

  @Override
  public int channels() {
    return pcm().layout().channels();
  }

  @Override
  public double duration() {
    return pcm().duration();
  }

  @Override
  public float[] samples() {
    return pcm().samples().clone();
  }
}
