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

  /**
   * Passes over samples without computing them, before the first read. Whatever it leaves is read
   * and dropped, so a stream that does not override this still seeks and loops, but more slowly.
   *
   * @param samples how many are not wanted, a multiple of the channels
   * @return how many it passed over: a multiple of the channels, from 0 to {@code samples}
   */
  default long skip(long samples) {
    return 0;
  }

  /** Called once, when nothing more will be read. */
  @Override
  default void close() {}
}
