package kinora.services.http.internal.client;

import static java.lang.System.Logger.Level.WARNING;
import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.ProtocolException;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Flow;
import java.util.concurrent.TimeUnit;
import kinora.services.http.Reply;
import kinora.services.http.Reply.Failure;
import kinora.services.http.Request;
import org.jspecify.annotations.Nullable;

/** Exchanges requests for outcomes, on other threads. Any thread may use it. */
public final class Transport {
  private final Set<String> unreachable = ConcurrentHashMap.newKeySet();
  private @Nullable CompletableFuture<HttpClient> client;

  /** Making a client loads the trusted certificates, which takes many frames' time. */
  private synchronized CompletableFuture<HttpClient> client() {
    if (client == null) {
      client = CompletableFuture.supplyAsync(HttpClient::newHttpClient);
    }
    return client;
  }

  /** Returns an outcome that never fails. Cancelling it hangs up. */
  CompletableFuture<CallOutcome> send(Request request) {
    return send(request, Hop.first(request, false), request.sizeLimit());
  }

  private CompletableFuture<CallOutcome> send(Request request, Hop first, int sizeLimit) {
    String server = request.uri().getHost();
    var outcome = new CompletableFuture<CallOutcome>();
    var unused =
        client()
            .thenComposeAsync(ready -> exchange(ready, first, sizeLimit, outcome))
            .exceptionally(failure -> failed(server, sizeLimit, failure))
            .thenAccept(
                result -> {
                  if (!outcome.isDone()) {
                    report(server, result);
                    outcome.complete(result);
                  }
                });
    String why = server + " took over " + request.timeout() + " seconds";
    CallOutcome late = CallOutcome.failed(Failure.TIMED_OUT, why);
    return outcome.completeOnTimeout(late, (long) (request.timeout() * 1e3), TimeUnit.MILLISECONDS);
  }

  /** Sends a request and waits for its outcome. No redirect is followed that drops its body. */
  public CallOutcome await(Request request, int sizeLimit) throws InterruptedException {
    CompletableFuture<CallOutcome> outcome = send(request, Hop.first(request, true), sizeLimit);
    try {
      return outcome.get();
    } catch (ExecutionException e) {
      throw new IllegalStateException(e);
    } finally {
      outcome.cancel(true);
    }
  }

  public static boolean isWorthRetrying(Reply reply) {
    int status = reply.status();
    return reply.failure().map(failure -> failure != Failure.TOO_LARGE).orElse(false)
        || status == 408
        || status == 429
        || status >= 500;
  }

  private static CompletableFuture<CallOutcome> exchange(
      HttpClient client, Hop hop, int sizeLimit, CompletableFuture<CallOutcome> outcome) {
    if (outcome.isDone()) {
      return CompletableFuture.failedFuture(new CancellationException());
    }
    CompletableFuture<HttpResponse<byte[]>> response =
        client.sendAsync(hop.toRequest(), head -> subscriber(hop, sizeLimit, head));
    var unused = outcome.whenComplete((result, failure) -> response.cancel(true));
    return response.thenCompose(
        reply ->
            hop.next(reply.statusCode(), reply.headers())
                .map(next -> exchange(client, next, sizeLimit, outcome))
                .orElseGet(() -> CompletableFuture.completedFuture(CallOutcome.of(hop, reply))));
  }

  private static HttpResponse.BodySubscriber<byte[]> subscriber(
      Hop hop, int sizeLimit, HttpResponse.ResponseInfo head) {
    if (hop.next(head.statusCode(), head.headers()).isPresent()) {
      return HttpResponse.BodySubscribers.replacing(new byte[0]);
    }
    boolean bodiless = hop.method().equals("HEAD") || head.statusCode() == 304;
    long declared = bodiless ? 0 : head.headers().firstValueAsLong("Content-Length").orElse(0);
    return new LimitedBody(sizeLimit, declared);
  }

  private static CallOutcome failed(String server, int sizeLimit, Throwable failure) {
    Throwable root = failure;
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof LimitedBody.TooLarge) {
        return CallOutcome.failed(
            Failure.TOO_LARGE, server + " sent more than " + sizeLimit + " bytes");
      }
      root = root instanceof IOException ? root : cause;
    }
    // The JDK quotes the line of a reply that it cannot parse, which may be a cookie.
    String why =
        root instanceof ProtocolException ? "its reply is not valid HTTP" : root.toString();
    return CallOutcome.failed(Failure.UNREACHABLE, server + " cannot be reached (" + why + ")");
  }

  private void report(String server, CallOutcome outcome) {
    if (outcome.failure().orElse(null) != Failure.UNREACHABLE) {
      unreachable.remove(server);
    } else if (unreachable.add(server)) {
      System.getLogger("kinora.http").log(WARNING, outcome.summary() + "; is there a network?");
    }
  }

  /** Collects a body, and hangs up as soon as it is known to be too large. */
  private static final class LimitedBody implements HttpResponse.BodySubscriber<byte[]> {
    static final class TooLarge extends IOException {}

    private final CompletableFuture<byte[]> body = new CompletableFuture<>();
    private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    private final int limit;
    private final long declared;
    private Flow.@Nullable Subscription subscription;

    LimitedBody(int limit, long declared) {
      this.limit = limit;
      this.declared = declared;
    }

    @Override
    public CompletionStage<byte[]> getBody() {
      return body;
    }

    @Override
    public void onSubscribe(Flow.Subscription subscription) {
      this.subscription = subscription;
      if (allows(declared)) {
        subscription.request(Long.MAX_VALUE);
      }
    }

    @Override
    public void onNext(List<ByteBuffer> buffers) {
      for (ByteBuffer buffer : buffers) {
        if (allows((long) bytes.size() + buffer.remaining())) {
          var chunk = new byte[buffer.remaining()];
          buffer.get(chunk);
          bytes.writeBytes(chunk);
        }
      }
    }

    private boolean allows(long size) {
      if (size > limit && body.completeExceptionally(new TooLarge())) {
        requireNonNull(subscription).cancel();
      }
      return !body.isDone();
    }

    @Override
    public void onError(Throwable failure) {
      body.completeExceptionally(failure);
    }

    @Override
    public void onComplete() {
      body.complete(bytes.toByteArray());
    }
  }
}
