package kinora.services.audio.internal.platform;

/** Where sources are mixed and heard. One thread at a time uses it. */
public interface SoundDevice extends AutoCloseable {
  /** The most sources that can be open. */
  int SOURCES = 256;

  /** The most reverbs that buses may ask for at once. */
  int REVERBS = 16;

  /** Comes before each round of work on the sources, with the seconds since the last. */
  void prepare(double seconds);

  SoundSource newSource();

  DeviceReverb newReverb();

  /** Follows the system's default device, and returns false if this one cannot go on. */
  boolean followDefault();

  /** Fills an array with the next stereo samples of a loopback device. */
  void render(float[] samples);

  /** Closes the device, whose sources and reverbs must have been closed. */
  @Override
  void close();
}
