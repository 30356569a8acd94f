package kinora.services.http.internal.message;

import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Resolves a redirect's address by RFC 3986, and escapes what a server left raw in its path and
 * query. The JDK follows RFC 2396, which keeps a ".." above the root and drops the last segment
 * before a bare query.
 */
final class Location {
  private static final Pattern PARTS =
      Pattern.compile(
          "(?<scheme>[a-zA-Z][a-zA-Z0-9+.-]*:)?(?<authority>//[^/?#]*)?(?<path>[^?#]*)(?<query>\\?[^#]*)?");
  private static final Pattern RAW_IN_PATH = allBut("");
  private static final Pattern RAW_IN_QUERY = allBut("?\\[\\]");

  private Location() {}

  /** Returns the address that a header names, or nothing. A server's name is never repaired. */
  static Optional<URI> resolve(URI base, String header) {
    Matcher parts = PARTS.matcher(header);
    if (!parts.lookingAt()) {
      return Optional.empty();
    }
    String scheme = parts.group("scheme");
    String authority = parts.group("authority");
    String path = escaped(parts.group("path"), RAW_IN_PATH);
    String query = parts.group("query") == null ? "" : escaped(parts.group("query"), RAW_IN_QUERY);
    if (authority == null) {
      if (scheme != null) {
        return Optional.empty();
      }
      authority = "//" + base.getRawAuthority();
      String from = base.getRawPath().isEmpty() ? "/" : base.getRawPath();
      if (path.isEmpty()) {
        path = from;
        query = query.isEmpty() && base.getRawQuery() != null ? "?" + base.getRawQuery() : query;
      } else if (!path.startsWith("/")) {
        path = from.substring(0, from.lastIndexOf('/') + 1) + path;
      }
    }
    String origin = (scheme == null ? base.getScheme() + ":" : scheme) + authority;
    try {
      return Optional.of(new URI(origin + withoutDots(path) + query));
    } catch (URISyntaxException e) {
      return Optional.empty();
    }
  }

  private static Pattern allBut(String allowed) {
    return Pattern.compile("%(?!\\p{XDigit}{2})|[^\\w%.~!$&'()*+,;=:@/" + allowed + "-]");
  }

  /** Each character of a header is one byte as the server sent it. */
  private static String escaped(String text, Pattern raw) {
    HexFormat hex = HexFormat.of().withUpperCase();
    return raw.matcher(text)
        .replaceAll(found -> "%" + hex.toHexDigits((byte) found.group().charAt(0)));
  }

  /** Unlike {@link URI#normalize}, this keeps empty segments. */
  private static String withoutDots(String path) {
    List<String> kept = new ArrayList<>();
    String[] segments = path.split("/", -1);
    for (int i = 1; i < segments.length; i++) {
      if (segments[i].equals("..") && !kept.isEmpty()) {
        kept.remove(kept.size() - 1);
      }
      if (!segments[i].equals(".") && !segments[i].equals("..")) {
        kept.add(segments[i]);
      } else if (i == segments.length - 1) {
        kept.add("");
      }
    }
    return "/" + String.join("/", kept);
  }
}
