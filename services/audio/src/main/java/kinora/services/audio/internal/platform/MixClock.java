package kinora.services.audio.internal.mixer;

/** What keeps a mix's time, and where its sound goes. */
interface MixOutput extends AutoCloseable {
  /** Called at the end of each frame, once its voices have been handed in. */
  void frame(double seconds);

  @Override
  void close();
}
