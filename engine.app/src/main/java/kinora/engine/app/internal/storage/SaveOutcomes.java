package kinora.engine.app.internal.storage;

import java.io.IOException;
import java.util.Optional;
import kinora.engine.app.save.LoadStatus;
import kinora.engine.app.save.Loaded;
import kinora.engine.app.save.SaveResult;
import kinora.engine.assets.internal.data.TooLarge;

/** What loads and writes come to. */
public final class SaveOutcomes {
  private SaveOutcomes() {}

  static SaveResult failed(String slot, String cause) {
    return new Reported(
        slot, SaveResult.Outcome.FAILED, "The slot '" + slot + "' was not saved: " + cause);
  }

  /** Returns a failure as the end of a message. */
  static String causeOf(Throwable failure) {
    if (failure instanceof OutOfMemoryError || failure.getCause() instanceof OutOfMemoryError) {
      return "it is past the limit of the heap, %s MiB; raise -Xmx"
          .formatted(Runtime.getRuntime().maxMemory() >> 20);
    }
    boolean plain = failure instanceof TooLarge || failure.getClass().equals(IOException.class);
    return plain ? String.valueOf(failure.getMessage()) : failure.toString();
  }

  /** A {@link Loaded}. */
  public record Found<T>(LoadStatus status, Optional<T> value, String message)
      implements Loaded<T> {}

  /** A {@link SaveResult}. */
  public record Reported(String slot, SaveResult.Outcome outcome, String message)
      implements SaveResult {}
}
