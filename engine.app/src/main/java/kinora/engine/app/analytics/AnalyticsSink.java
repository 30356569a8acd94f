package kinora.engine.app.analytics;

import java.nio.file.Path;
import kinora.engine.app.internal.AppSeam;

/** Where analytics go. An exception from a sink is logged, and the game goes on. */
public interface AnalyticsSink extends AutoCloseable {
  /**
   * Returns a sink that appends a line of JSON to a file for each event, off the frame thread. A
   * game that gets 10,000 events ahead of the disk waits for it.
   */
  static AnalyticsSink jsonLines(Path file) {
    return AppSeam.PLATFORM.jsonLines(file);
  }

  /** Takes an event, on the frame thread, without blocking. */
  void accept(AnalyticsEvent event);

  /** Delivers what it still holds. */
  @Override
  default void close() {}
}
