package kinora.engine.api.internal.check;

import java.util.concurrent.CompletionException;

/** Passes on what a game's code threw as the same object, even if it is a checked exception. */
public final class Throwables {
  private Throwables() {}

  /** Never returns. It has a result so that a caller can throw that, and end its flow. */
  public static RuntimeException unchanged(Throwable thrown) {
    return Throwables.<RuntimeException>raise(thrown);
  }

  /** Returns what a job has thrown, from the failure of a future that depends on it. */
  public static Throwable unwrapped(Throwable failure) {
    Throwable cause = failure.getCause();
    return failure instanceof CompletionException && cause != null ? cause : failure;
  }

  @SuppressWarnings("unchecked") // The cast is erased, which is the point.
  private static <T extends Throwable> RuntimeException raise(Throwable thrown) throws T {
    throw (T) thrown;
  }
}
