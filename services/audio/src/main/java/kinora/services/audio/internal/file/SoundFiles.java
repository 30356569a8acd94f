package kinora.services.audio.internal.file;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.AssetFile;
import kinora.engine.api.internal.filekind.WantedFile;
import kinora.services.audio.Music;
import kinora.services.audio.SampleStream;
import kinora.services.audio.Sound;
import kinora.services.audio.internal.recording.EncodedSound;
import kinora.services.audio.internal.recording.Pcm;
import kinora.services.audio.internal.recording.SoundClip;
import kinora.services.audio.internal.vorbis.VorbisFile;

/** The decoders of sound files. They tell the format by the content, whatever a file is called. */
public final class SoundFiles {
  /** Checks a file and keeps it encoded. */
  public static final AssetDecoder<Music> MUSIC = file -> open(file).track();

  /** Decodes a whole file. */
  public static final AssetDecoder<Sound> SOUND =
      new AssetDecoder<>() {
        @Override
        public Sound decode(AssetFile file) throws IOException {
          return new SoundClip(readWhole(open(file)));
        }

        @Override
        public boolean refresh(Sound current, Sound fresh) {
          ((SoundClip) current).replace((SoundClip) fresh);
          return true;
        }
      };

  private static final int MOST_SAMPLES = 64 << 20;

  private SoundFiles() {}

  private static EncodedSound open(AssetFile file) throws IOException {
    return WantedFile.SOUND.read(file, sound -> open(sound.bytes()));
  }

  private static EncodedSound open(byte[] file) throws IOException {
    if (holds(file, 0, "RIFF") && holds(file, 8, "WAVE")) {
      return Wav.open(file);
    }
    if (holds(file, 0, "OggS")) {
      return VorbisFile.open(OggPages.read(file));
    }
    throw new IOException(
        file.length == 0
            ? "the file is empty"
            : "it is neither WAV nor Ogg Vorbis; convert it to one of them");
  }

  static boolean holds(byte[] file, int at, String tag) {
    return at + tag.length() <= file.length
        && tag.equals(new String(file, at, tag.length(), StandardCharsets.ISO_8859_1));
  }

  private static Pcm readWhole(EncodedSound file) throws IOException {
    if (file.samples() > MOST_SAMPLES) {
      throw new IOException(
          "its " + file.samples() + " samples take more than 256 MiB; load it as Music");
    }
    var samples = new float[(int) file.samples()];
    int length = 0;
    try (SampleStream stream = file.track().opener().get()) {
      var block = new float[8192];
      for (int read = stream.read(block); read > 0; read = stream.read(block)) {
        int kept = Math.min(read, samples.length - length);
        System.arraycopy(block, 0, samples, length, kept);
        length += kept;
      }
    }
    return new Pcm(
        file.track().layout(), length == samples.length ? samples : Arrays.copyOf(samples, length));
  }
}
