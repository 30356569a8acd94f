package kinora.services.audio.internal.platform;

/** A device's echoing room, which sources send to. */
public interface DeviceReverb extends AutoCloseable {
  /**
   * Applies settings.
   *
   * @param gain of the echoes, up to 1, at which those of steady noise are as loud as it is sent
   * @param decaySeconds how long they take to fall by 60 dB
   */
  void control(double gain, double decaySeconds);

  /** Closes the reverb, to which no source may still send. */
  @Override
  void close();
}
