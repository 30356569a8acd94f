package kinora.services.audio.internal.recording;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import kinora.services.audio.SampleStream;

/** A sound file whose structure has been checked. */
interface EncodedSound {
  /** Tells the format by the content, whatever the file is called. */
  static EncodedSound of(byte[] file) throws IOException {
    if (holds(file, 0, "RIFF") && holds(file, 8, "WAVE")) {
      return new Wav(file);
    }
    if (holds(file, 0, "OggS")) {
      return new Vorbis(file);
    }
    if (holds(file, 0, "ID3")) {
      throw new IOException(
          "it starts with an ID3 tag, as an MP3 does; save it as WAV or Ogg Vorbis without one");
    }
    if (holds(file, 0, "RF64")) {
      throw new IOException("it is RF64; save it as plain WAV");
    }
    throw new IOException(
        file.length == 0
            ? "the file is empty"
            : "it is neither WAV nor Ogg Vorbis; convert it to one of them");
  }

  static boolean holds(byte[] file, int at, String tag) {
    return at + tag.length() <= file.length
        && tag.equals(new String(file, at, tag.length(), ISO_8859_1));
  }

  SampleLayout layout();

  /** Returns the number of samples in all channels together. */
  long samples();

  SampleStream open();
}
