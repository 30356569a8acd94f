package kinora.services.audio.internal.recording;

import java.io.IOException;
import java.util.function.Supplier;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.services.audio.Music;
import kinora.services.audio.SampleStream;

/** Music: a layout, and a way to read the samples from their start. */
public record MusicTrack(SampleLayout layout, Supplier<? extends SampleStream> opener)
    implements Music {
  /** Checks a file and keeps it encoded. */
  public enum Decoder implements AssetDecoder<Music> {
    INSTANCE;

    @Override
    public Music decode(AssetFile file) throws IOException {
      EncodedSound encoded = EncodedSound.of(file.bytes());
      return new MusicTrack(encoded.layout(), encoded::open);
    }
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
