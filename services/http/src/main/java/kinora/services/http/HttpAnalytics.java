package kinora.services.http;

import kinora.engine.app.analytics.AnalyticsEvent;
import kinora.engine.app.analytics.AnalyticsSink;
import kinora.services.http.internal.client.LineBatcher;

/**
 * Sends an app's analytics in batches, as JSON Lines. A batch that fails is sent again, with
 * back-off and no sooner than {@code Retry-After}, so a server may see an event twice. Up to 10,000
 * events wait in memory, and past that the oldest go. Closing tries for two seconds to send the
 * rest.
 */
@SuppressWarnings(
    "exports") // Only an app uses this, and other games must build without that module.
public final class HttpAnalytics implements AnalyticsSink {
  private final LineBatcher batcher;

  private HttpAnalytics(LineBatcher batcher) {
    this.batcher = batcher;
  }

  /** Returns a sink that posts at 100 events or after 10 seconds. */
  public static HttpAnalytics of(Request endpoint) {
    return of(endpoint, 100, 10);
  }

  /**
   * Returns a sink that posts when a batch is full, or its first event has waited so many seconds.
   *
   * @param endpoint gives the address, headers and limits
   * @param batchSize from 1 to 10,000
   */
  public static HttpAnalytics of(Request endpoint, int batchSize, double seconds) {
    return new HttpAnalytics(
        new LineBatcher(endpoint.to("POST", endpoint.uri()), batchSize, seconds));
  }

  @Override
  public void accept(AnalyticsEvent event) {
    batcher.add(event.toJson());
  }

  @Override
  public void close() {
    batcher.close();
  }
}
