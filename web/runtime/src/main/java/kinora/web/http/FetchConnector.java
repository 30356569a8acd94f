package kinora.web.http;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.concurrent.CompletableFuture;
import kinora.services.http.internal.message.CallOutcome;
import kinora.services.http.internal.message.Hop;
import kinora.services.http.internal.platform.HttpConnector;
import kinora.web.page.Program;
import org.teavm.jso.core.JSFunction;
import org.teavm.jso.core.JSObjects;
import org.teavm.jso.typedarrays.Int8Array;

/**
 * Carries requests with {@code fetch}. That follows every redirect or none, and does not say where
 * one leads, so only a request that holds no secret is allowed to follow.
 */
final class FetchConnector implements HttpConnector {
  /** Stands for whichever redirect's status the browser has hidden. */
  private static final int SOME_REDIRECT = 302;

  private final HttpPart part;

  FetchConnector(HttpPart part) {
    this.part = part;
  }

  @Override
  public CompletableFuture<CallOutcome> exchange(Hop first, int sizeLimit) {
    var headers = new StringBuilder();
    first.headers().forEach((name, value) -> headers.append(name + ":" + value + "\n"));
    HttpPart.Call call = JSObjects.create();
    call.setMethod(first.method());
    call.setAddress(first.uri().toString());
    call.setHeaders(headers.toString());
    call.setBody(Int8Array.copyFromJavaArray(first.body()));
    call.setFollows(first.isHarmless());
    call.setOutlasts(first.delivers() && first.body().length > 0);
    call.setSizeLimit(sizeLimit);
    var outcome = new CompletableFuture<CallOutcome>();
    JSFunction hangUp =
        part.exchange(
            call,
            result -> Program.guard(() -> outcome.complete(toOutcome(first, sizeLimit, result))));
    var unused = outcome.whenComplete((result, cancelled) -> hangUp.call(null));
    return outcome;
  }

  private static CallOutcome toOutcome(Hop hop, int sizeLimit, HttpPart.Result result) {
    String server = hop.uri().getHost();
    return switch (result.getKind()) {
      case "answered" -> answered(hop, result);
      case "redirected" ->
          CallOutcome.answered(
              server,
              SOME_REDIRECT,
              " or another redirect, which a browser cannot follow safely; use the final address",
              "",
              new byte[0],
              false);
      case "too large" -> CallOutcome.tooLarge(server, sizeLimit);
      case "forbidden" ->
          CallOutcome.unreachable(
              server, "a browser sends no TRACE, no body with GET or HEAD, and no port past 65535");
      default ->
          CallOutcome.unreachable(
              server,
              "the connection failed, or CORS forbids it; the browser's console says which");
    };
  }

  private static CallOutcome answered(Hop hop, HttpPart.Result result) {
    String server = "another server";
    boolean isElsewhere = true;
    try {
      var origin = new URI(result.getAddress());
      if (origin.getHost() != null) {
        server = origin.getHost();
        isElsewhere = !hop.isOwnOrigin(origin);
      }
    } catch (URISyntaxException e) {
      // A browser allows names that a request could not have had, so this is not its origin.
    }
    byte[] body = result.getBody().copyToJavaArray();
    return CallOutcome.answered(
        server, result.getStatus(), "", result.getHeaders(), body, isElsewhere);
  }
}
