package kinora.services.audio.internal.platform;

/** What keeps a mix's time. */
public interface MixClock extends AutoCloseable {
  /** Called at the end of each frame, once its voices have been handed in. */
  void frame(double seconds);

  @Override
  void close();
}
