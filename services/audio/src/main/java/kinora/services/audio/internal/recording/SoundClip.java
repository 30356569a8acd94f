package kinora.services.audio.internal.recording;

import java.io.IOException;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.services.audio.Sound;

/** A sound. Reloading its file replaces the samples for the voices that start afterwards. */
public final class SoundClip implements Sound {
  /** Decodes a whole file. */
  public enum Decoder implements AssetDecoder<Sound> {
    INSTANCE;

    @Override
    public Sound decode(AssetFile file) throws IOException {
      return new SoundClip(Pcm.decode(EncodedSound.of(file.bytes())));
    }

    @Override
    public boolean refresh(Sound current, Sound fresh) {
      ((SoundClip) current).pcm = ((SoundClip) fresh).pcm;
      return true;
    }
  }

  private volatile Pcm pcm;

  public SoundClip(Pcm pcm) {
    this.pcm = pcm;
  }

  public Pcm pcm() {
    return pcm;
  }

  @Override
  public int sampleRate() {
    return pcm.layout.sampleRate();
  }

  @Override
  public int channels() {
    return pcm.layout.channels();
  }

  @Override
  public double duration() {
    return pcm.duration();
  }

  @Override
  public float[] samples() {
    return pcm.samples.clone();
  }
}
