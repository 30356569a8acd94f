package kinora.services.http.internal.message;

import java.net.URI;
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
public record Hop(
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

  public static Hop first(Request request, boolean delivers) {
    return new Hop(
        request.method(), request.uri(), request.headers(), request.body(), delivers, 0, false);
  }

  /** Returns the web address that a reply redirects to, if its {@code Location} names one. */
  public Optional<URI> target(int status, String location) {
    return REDIRECTS.contains(status)
        ? Location.resolve(uri, location).filter(RequestSyntax::isWebAddress)
        : Optional.empty();
  }

  /** Returns whether any server may be given all of this, wherever a redirect leads. */
  public boolean isHarmless() {
    return onlyFetches()
        && headers.keySet().stream()
            .allMatch(name -> HARMLESS.contains(name.toLowerCase(Locale.ROOT)));
  }

  /** Returns where a reply leads, or nothing if it is the final one. */
  public Optional<Hop> next(int status, String location) {
    URI target = target(status, location).orElse(null);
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
  public boolean isOwnOrigin(URI target) {
    boolean samePlace =
        isSecure(uri) == isSecure(target)
            ? port(uri) == port(target)
            : port(uri) == 80 && port(target) == 443;
    return samePlace && target.getHost().equalsIgnoreCase(uri.getHost());
  }

  public static boolean isSecure(URI uri) {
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
