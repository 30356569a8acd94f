package kinora.services.http.internal.platform;

import java.util.concurrent.CompletableFuture;
import kinora.services.http.internal.message.CallOutcome;
import kinora.services.http.internal.message.Hop;

/** Carries requests to servers. Any thread may use it. */
public interface HttpConnector {
  /**
   * Sends a request, and follows its redirects no further than {@link Hop} allows. It has no
   * timeout of its own.
   *
   * @param sizeLimit the most bytes that the reply's body may have
   * @return an outcome that never fails; cancelling it hangs up
   */
  CompletableFuture<CallOutcome> exchange(Hop first, int sizeLimit);
}
