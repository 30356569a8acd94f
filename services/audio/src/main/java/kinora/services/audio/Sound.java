package kinora.services.audio;

import java.util.function.DoubleUnaryOperator;
import kinora.engine.api.AssetDecoder;
import kinora.services.audio.internal.file.SoundFiles;
import kinora.services.audio.internal.recording.Pcm;
import kinora.services.audio.internal.recording.SampleLayout;
import kinora.services.audio.internal.recording.SoundClip;

/** A short recording, held as samples, that any number of voices can play at once. */
public sealed interface Sound permits SoundClip {
  /** Reads a mono or stereo WAV or Ogg Vorbis file that decodes to at most 256 MiB. */
  AssetDecoder<Sound> DECODER = SoundFiles.SOUND;

  /**
   * Copies samples whose full scale is -1 to 1.
   *
   * @param channels 1, or 2 for left and right by turns
   */
  static Sound of(int sampleRate, int channels, float[] samples) {
    return new SoundClip(new Pcm(new SampleLayout(sampleRate, channels), samples.clone()));
  }

  /**
   * Computes a mono sound at 44,100 samples a second.
   *
   * @param seconds its length, up to 600
   * @param wave gives the sample, from -1 to 1, at a time in seconds; it is called in order
   */
  static Sound generate(double seconds, DoubleUnaryOperator wave) {
    return new SoundClip(Pcm.generate(seconds, wave));
  }

  /**
   * Returns this sound with loop points, sharing its samples. A voice plays it from its beginning
   * to {@code end}, and then repeats from {@code start} until {@link Voice#setLooping} is turned
   * off. Both are in seconds, and are rounded to the nearest sample.
   *
   * @param start before both {@code end} and the sound's end
   * @param end anything past the sound's end, infinity included, means that end
   */
  Sound withLoop(double start, double end);

  /** Returns the samples in one second of one channel. */
  int sampleRate();

  /** Returns 1 or 2. */
  int channels();

  /** Returns the length in seconds. */
  double duration();

  /** Returns a copy of the samples, in the form that {@link #of} takes. */
  float[] samples();
}
