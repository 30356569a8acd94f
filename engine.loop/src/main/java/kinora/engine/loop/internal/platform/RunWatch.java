package kinora.engine.loop.internal.platform;

import kinora.engine.api.internal.hosting.BackendWatch;
import org.jspecify.annotations.Nullable;

/** Follows a launch, for the report of a packaged game's crash. */
public interface RunWatch extends BackendWatch {
  RunWatch NONE = new RunWatch() {};

  /** The game's own code is about to run, and may take long enough for a player to kill it. */
  default void inGame() {}

  /** The backend is about to be used again. */
  default void inBackend() {}

  default void frameDrawn() {}

  /** Something has thrown, and the run is about to close. There may be no memory left. */
  default void failing() {}

  /** The launch will end with a status other than 0, for a reason that has been printed. */
  default void refused(String reason, @Nullable Throwable cause) {}
}
