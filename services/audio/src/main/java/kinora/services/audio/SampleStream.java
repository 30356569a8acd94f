package kinora.services.audio;

/**
 * The samples of one playing of {@link Music}. It is read on the audio thread, about a quarter of a
 * second ahead of what is heard; in a browser, between frames and a second ahead. If it throws, the
 * cause is logged and the voice ends.
 */
@FunctionalInterface
public interface SampleStream extends AutoCloseable {
  /**
   * Fills the start of an array without waiting.
   *
   * @return how many samples it wrote, a multiple of the channels; 0 if none is ready; or -1 at the
   *     end
   */
  int read(float[] samples);

  /** Called once, when nothing more will be read. */
  @Override
  default void close() {}
}
