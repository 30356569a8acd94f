package kinora.services.http.internal.platform;

import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;

/** What HTTP needs of the system that a game runs on. */
public interface HttpPlatform {
  /** Returns a way to reach servers, which costs nothing until it is used. */
  HttpConnector newConnector();

  /** Runs a short task after some seconds, on any thread, and returns what calls it off. */
  Runnable schedule(double seconds, Runnable task);

  /** Runs a task whenever the game may be about to end with no warning; returns what stops that. */
  Runnable whenHidden(Runnable task);

  /**
   * Gives some work a few seconds as the game ends, waiting for it where that is possible.
   *
   * @param late runs if the work is not done by then
   */
  void finish(CompletableFuture<?> work, double seconds, Runnable late);

  /** Returns the milliseconds since 1970 of a date in a header, if it is one. */
  OptionalLong parseDate(String text);
}
