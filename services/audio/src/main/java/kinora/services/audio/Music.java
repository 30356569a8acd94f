package kinora.services.audio;

import java.util.OptionalDouble;
import java.util.function.Supplier;
import kinora.engine.api.AssetDecoder;
import kinora.services.audio.internal.file.SoundFiles;
import kinora.services.audio.internal.recording.MusicTrack;
import kinora.services.audio.internal.recording.SampleLayout;

/** A long recording, which is decoded or computed on the audio thread while it plays. */
public sealed interface Music permits MusicTrack {
  /** Reads a mono or stereo WAV or Ogg Vorbis file, and keeps it encoded. */
  AssetDecoder<Music> DECODER = SoundFiles.MUSIC;

  /**
   * Returns music that code supplies.
   *
   * @param channels 1, or 2 for left and right by turns
   * @param opener called for each playing, each loop and each seek; it must not wait
   */
  static Music of(int sampleRate, int channels, Supplier<? extends SampleStream> opener) {
    return new MusicTrack(new SampleLayout(sampleRate, channels), opener);
  }

  /** Returns this music with loop points, in seconds, as {@link Sound#withLoop} does. */
  Music withLoop(double start, double end);

  /** Returns the length in seconds of music from a file. That of {@link #of} is not known. */
  OptionalDouble duration();

  /** Returns the samples in one second of one channel. */
  int sampleRate();

  /** Returns 1 or 2. */
  int channels();
}
