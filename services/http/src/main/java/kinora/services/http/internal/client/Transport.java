package kinora.services.http.internal.client;

import static java.lang.System.Logger.Level.WARNING;

import java.util.Collections;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import kinora.services.http.Reply;
import kinora.services.http.Reply.Failure;
import kinora.services.http.Request;
import kinora.services.http.internal.HttpSeam;
import kinora.services.http.internal.message.CallOutcome;
import kinora.services.http.internal.message.Hop;
import kinora.services.http.internal.platform.HttpConnector;

/**
 * Exchanges requests for outcomes, within their timeouts and without waiting. An outcome never
 * fails, and cancelling it hangs up. Any thread may use this.
 */
public final class Transport {
  private final Set<String> unreachable = Collections.newSetFromMap(new ConcurrentHashMap<>());
  private final HttpConnector connector = HttpSeam.PLATFORM.newConnector();

  CompletableFuture<CallOutcome> send(Request request) {
    return start(request, Hop.first(request, false), request.sizeLimit());
  }

  /** Sends a request, and follows no redirect that drops its body. */
  public CompletableFuture<CallOutcome> deliver(Request request, int sizeLimit) {
    return start(request, Hop.first(request, true), sizeLimit);
  }

  private CompletableFuture<CallOutcome> start(Request request, Hop first, int sizeLimit) {
    String server = request.uri().getHost();
    double timeout = request.timeout();
    var outcome = new CompletableFuture<CallOutcome>();
    CompletableFuture<CallOutcome> exchange = connector.exchange(first, sizeLimit);
    Runnable stopTimer =
        HttpSeam.PLATFORM.schedule(
            timeout, () -> outcome.complete(CallOutcome.timedOut(server, timeout)));
    var unusedArrival =
        exchange.thenAccept(
            result -> {
              if (!outcome.isDone()) {
                report(server, result);
                outcome.complete(result);
              }
            });
    var unusedEnd =
        outcome.whenComplete(
            (result, cancelled) -> {
              stopTimer.run();
              exchange.cancel(true);
            });
    return outcome;
  }

  public static boolean isWorthRetrying(Reply reply) {
    int status = reply.status();
    return reply.failure().map(failure -> failure != Failure.TOO_LARGE).orElse(false)
        || status == 408
        || status == 429
        || status >= 500;
  }

  private void report(String server, CallOutcome outcome) {
    if (outcome.failure().orElse(null) != Failure.UNREACHABLE) {
      unreachable.remove(server);
    } else if (unreachable.add(server)) {
      System.getLogger("kinora.http").log(WARNING, outcome.summary() + "; is there a network?");
    }
  }
}
