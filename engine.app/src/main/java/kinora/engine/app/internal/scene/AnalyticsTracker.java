package kinora.engine.app.internal.scene;

import java.time.Instant;
import java.util.Map;
import java.util.function.Supplier;
import kinora.engine.app.analytics.Analytics;
import kinora.engine.app.analytics.AnalyticsEvent;
import kinora.engine.app.analytics.AnalyticsSink;
import kinora.engine.app.internal.platform.AppLog;
import org.jspecify.annotations.Nullable;

/** Gives events to the game's sink, if it has one. */
public final class AnalyticsTracker implements Analytics, AutoCloseable {
  private final @Nullable Supplier<AnalyticsSink> opener;
  private @Nullable AnalyticsSink sink;

  AnalyticsTracker(@Nullable Supplier<AnalyticsSink> opener) {
    this.opener = opener;
  }

  @Override
  public void track(String name, Map<String, ?> properties) {
    var event = AnalyticsEvent.of(name, Instant.now(), properties);
    if (opener != null) {
      guarded(
          () -> {
            if (sink == null) {
              sink = opener.get();
            }
            sink.accept(event);
          });
    }
  }

  @Override
  public void close() {
    if (sink != null) {
      guarded(sink::close);
    }
  }

  private static void guarded(Runnable action) {
    try {
      action.run();
    } catch (RuntimeException e) {
      AppLog.warn("The analytics sink failed: " + e);
    }
  }
}
