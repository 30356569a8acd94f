package kinora.services.http.internal.client;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpHeaders;
import java.net.http.HttpRequest;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import kinora.services.http.Request;

/**
 * A request as one server gets it, and the rules by which a redirect leads to the next. Any header
 * and any body may be a secret, so none goes to another origin unless it is known to be harmless.
 *
 * @param delivers whether the request is pointless without its body
 * @param redirects how many came before
 */
@SuppressWarnings("ArrayRecordComponent") // Hops are never compared.
record Hop(
    String method,
    URI uri,
    Map<String, String> headers,
    byte[] body,
    boolean delivers,
    int redirects,
    boolean hasLeftOrigin) {
  private static final int MOST_REDIRECTS = 5;
  private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
  private static final Set<String> HARMLESS =
      Set.of(
          "accept",
          "accept-encoding",
          "accept-language",
          "if-modified-since",
          "if-none-match",
          "if-range",
          "range",
          "user-agent");

  static Hop first(Request request, boolean delivers) {
    return new Hop(
        request.method(), request.uri(), request.headers(), request.body(), delivers, 0, false);
  }

  HttpRequest toRequest() {
    HttpRequest.Builder builder =
        HttpRequest.newBuilder(uri).method(method, HttpRequest.BodyPublishers.ofByteArray(body));
    headers.forEach(builder::header);
    if (!isSecure(uri)) {
      // Many small servers mishandle the offer to upgrade a plain connection.
      builder.version(HttpClient.Version.HTTP_1_1);
    }
    return builder.build();
  }

  /** Returns the web address that a reply redirects to, if it names one. */
  Optional<URI> target(int status, HttpHeaders reply) {
    return reply
        .firstValue("Location")
        .filter(location -> REDIRECTS.contains(status))
        .flatMap(location -> Location.resolve(uri, location))
        .filter(target -> target.getHost() != null && target.getScheme().matches("(?i)https?"));
  }

  /** Returns where a reply leads, or nothing if it is the final one. */
  Optional<Hop> next(int status, HttpHeaders reply) {
    URI target = target(status, reply).orElse(null);
    if (target == null || redirects == MOST_REDIRECTS || (isSecure(uri) && !isSecure(target))) {
      return Optional.empty();
    }
    boolean becomesGet =
        status == 303 ? !onlyFetches() : status < 303 && method.equals("POST") && !delivers;
    boolean leaves = !isOwnOrigin(target);
    if (becomesGet ? delivers : leaves && !onlyFetches()) {
      return Optional.empty();
    }
    Predicate<String> dropped =
        name -> leaves ? !HARMLESS.contains(name) : becomesGet && name.startsWith("content-");
    Map<String, String> kept = new HashMap<>(headers);
    kept.keySet().removeIf(name -> dropped.test(name.toLowerCase(Locale.ROOT)));
    String verb = becomesGet ? "GET" : method;
    byte[] content = becomesGet ? new byte[0] : body;
    return Optional.of(
        new Hop(verb, target, kept, content, delivers, redirects + 1, hasLeftOrigin || leaves));
  }

  private boolean onlyFetches() {
    return body.length == 0 && (method.equals("GET") || method.equals("HEAD"));
  }

  /** The step from HTTP to HTTPS on the usual ports stays with the same owner. */
  private boolean isOwnOrigin(URI target) {
    boolean samePlace =
        isSecure(uri) == isSecure(target)
            ? port(uri) == port(target)
            : port(uri) == 80 && port(target) == 443;
    return samePlace && target.getHost().equalsIgnoreCase(uri.getHost());
  }

  private static boolean isSecure(URI uri) {
    return uri.getScheme().equalsIgnoreCase("https");
  }

  private static int port(URI uri) {
    return uri.getPort() >= 0 ? uri.getPort() : isSecure(uri) ? 443 : 80;
  }

  @Override
  public String toString() {
    return method + " " + uri.getHost();
  }
}
