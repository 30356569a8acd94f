package kinora.engine.loop.internal.journal;

/**
 * Unwinds a replayed game that wants more than a recording holds. It is an {@code Error} so that
 * the game's own {@code catch (Exception e)} lets it pass.
 */
public final class OutOfRecording extends Error {
  private static final long serialVersionUID = 1;

  OutOfRecording() {
    super("The recording ends here", null, false, false);
  }
}
