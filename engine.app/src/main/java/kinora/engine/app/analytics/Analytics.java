package kinora.engine.app.analytics;

import java.util.Map;
import kinora.engine.app.internal.scene.AnalyticsTracker;

/** Where a game notes what its players do. A replay notes nothing. */
public sealed interface Analytics permits AnalyticsTracker {
  /** Notes that something happened. */
  default void track(String name) {
    track(name, Map.of());
  }

  /** Notes that something happened, with texts, enums, finite numbers and truth values about it. */
  void track(String name, Map<String, ?> properties);
}
