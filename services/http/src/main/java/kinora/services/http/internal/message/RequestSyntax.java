package kinora.services.http.internal.message;

import java.net.URI;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/**
 * What RFC 9110 allows in a request. No message quotes an address or a value, which may be secret.
 */
public final class RequestSyntax {
  private static final String TOKEN = "letters, digits or any of !#$%&'*+-.^_`|~";
  private static final Set<String> CONNECTION_HEADERS =
      Set.of("connection", "content-length", "expect", "host", "upgrade");

  private RequestSyntax() {}

  /** Throws {@link IllegalArgumentException} unless these can be sent. */
  public static void check(String method, URI uri, Map<String, String> headers) {
    if (!isWebAddress(uri)) {
      throw new IllegalArgumentException(
          "An address needs http or https and a valid host, but has the scheme %s and %s"
              .formatted(uri.getScheme(), uri.getHost() == null ? "no valid host" : "a host"));
    }
    if (!isToken(method) || method.equals("CONNECT")) {
      throw new IllegalArgumentException(
          "A method must be " + TOKEN + ", and not CONNECT, but is '" + method + "'");
    }
    headers.forEach(RequestSyntax::checkHeader);
  }

  static boolean isWebAddress(URI uri) {
    String scheme = uri.getScheme();
    return uri.getHost() != null
        && ("http".equalsIgnoreCase(scheme) || "https".equalsIgnoreCase(scheme));
  }

  private static void checkHeader(String name, String value) {
    if (!isToken(name)) {
      throw new IllegalArgumentException(
          "A header's name must be " + TOKEN + ", but is '" + name + "'");
    }
    if (CONNECTION_HEADERS.contains(name.toLowerCase(Locale.ROOT))) {
      throw new IllegalArgumentException(
          "The header " + name + " belongs to the connection; leave it out");
    }
    if (value.chars().anyMatch(c -> (c < ' ' && c != '\t') || c == 0x7F || c > 0xFF)) {
      throw new IllegalArgumentException(
          "The value of the header %s holds a line break, or another character that HTTP forbids; strip it"
              .formatted(name));
    }
  }

  private static boolean isToken(String text) {
    return !text.isEmpty()
        && text.chars().allMatch(c -> c > ' ' && c < 0x7F && "\"(),/:;<=>?@[\\]{}".indexOf(c) < 0);
  }
}
