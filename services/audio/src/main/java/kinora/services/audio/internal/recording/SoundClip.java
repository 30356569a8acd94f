package kinora.services.audio.internal.recording;

import kinora.services.audio.Sound;

/** A sound. Reloading its file replaces the samples for the voices that start afterwards. */
public final class SoundClip implements Sound {
  private volatile Pcm pcm;

  public SoundClip(Pcm pcm) {
    this.pcm = pcm;
  }

  public Pcm pcm() {
    return pcm;
  }

  public void replace(SoundClip fresh) {
    pcm = fresh.pcm;
  }

  @Override
  public int sampleRate() {
    return pcm.layout().sampleRate();
  }

  @Override
  public int channels() {
    return pcm.layout().channels();
  }

  @Override
  public double duration() {
    return pcm.duration();
  }

  @Override
  public float[] samples() {
    return pcm.samples().clone();
  }
}
