package kinora.services.http.internal.desktop;

import java.io.IOException;
import java.net.ProtocolException;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import kinora.services.http.internal.message.CallOutcome;
import kinora.services.http.internal.message.Hop;
import kinora.services.http.internal.platform.HttpConnector;
import org.jspecify.annotations.Nullable;

/** Carries requests with {@code java.net.http}, on its threads, one redirect at a time. */
final class JdkConnector implements HttpConnector {
  private @Nullable CompletableFuture<HttpClient> client;

  /** Making a client loads the trusted certificates, which takes many frames' time. */
  private synchronized CompletableFuture<HttpClient> client() {
    if (client == null) {
      client = CompletableFuture.supplyAsync(HttpClient::newHttpClient);
    }
    return client;
  }

  @Override
  public CompletableFuture<CallOutcome> exchange(Hop first, int sizeLimit) {
    var outcome = new CompletableFuture<CallOutcome>();
    var unused =
        client()
            .thenComposeAsync(ready -> follow(ready, first, sizeLimit, outcome))
            .exceptionally(failure -> failed(first.uri().getHost(), sizeLimit, failure))
            .thenAccept(outcome::complete);
    return outcome;
  }

  private static CompletableFuture<CallOutcome> follow(
      HttpClient client, Hop hop, int sizeLimit, CompletableFuture<CallOutcome> outcome) {
    if (outcome.isDone()) {
      return CompletableFuture.failedFuture(new CancellationException());
    }
    CompletableFuture<HttpResponse<byte[]>> response =
        client.sendAsync(toRequest(hop), head -> subscriber(hop, sizeLimit, head));
    var unused = outcome.whenComplete((result, failure) -> response.cancel(true));
    return response.thenCompose(
        reply ->
            next(hop, reply.statusCode(), reply.headers())
                .map(next -> follow(client, next, sizeLimit, outcome))
                .orElseGet(() -> CompletableFuture.completedFuture(answered(hop, reply))));
  }

  private static HttpRequest toRequest(Hop hop) {
    HttpRequest.Builder builder =
        HttpRequest.newBuilder(hop.uri())
            .method(hop.method(), HttpRequest.BodyPublishers.ofByteArray(hop.body()));
    hop.headers().forEach(builder::header);
    if (!Hop.isSecure(hop.uri())) {
      // Many small servers mishandle the offer to upgrade a plain connection.
      builder.version(HttpClient.Version.HTTP_1_1);
    }
    return builder.build();
  }

  private static Optional<Hop> next(Hop hop, int status, HttpHeaders reply) {
    return reply.firstValue("Location").flatMap(location -> hop.next(status, location));
  }

  private static HttpResponse.BodySubscriber<byte[]> subscriber(
      Hop hop, int sizeLimit, HttpResponse.ResponseInfo head) {
    if (next(hop, head.statusCode(), head.headers()).isPresent()) {
      return HttpResponse.BodySubscribers.replacing(new byte[0]);
    }
    boolean bodiless = hop.method().equals("HEAD") || head.statusCode() == 304;
    long declared = bodiless ? 0 : head.headers().firstValueAsLong("Content-Length").orElse(0);
    return new LimitedBody(sizeLimit, declared);
  }

  private static CallOutcome answered(Hop hop, HttpResponse<byte[]> response) {
    String headers =
        response.headers().map().entrySet().stream()
            .map(h -> h.getKey().toLowerCase(Locale.ROOT) + ":" + String.join(", ", h.getValue()))
            .collect(Collectors.joining("\n"));
    int status = response.statusCode();
    String remark =
        response
            .headers()
            .firstValue("Location")
            .flatMap(location -> hop.target(status, location))
            .map(target -> ", and its redirect to " + target.getHost() + " was not followed")
            .orElse("");
    return CallOutcome.answered(
        hop.uri().getHost(), status, remark, headers, response.body(), hop.hasLeftOrigin());
  }

  private static CallOutcome failed(String server, int sizeLimit, Throwable failure) {
    Throwable root = failure;
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof LimitedBody.TooLarge) {
        return CallOutcome.tooLarge(server, sizeLimit);
      }
      root = root instanceof IOException ? root : cause;
    }
    // The JDK quotes the line of a reply that it cannot parse, which may be a cookie.
    return CallOutcome.unreachable(
        server,
        root instanceof ProtocolException ? "its reply is not valid HTTP" : root.toString());
  }
}
