package kinora.services.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URI;
import java.net.URLEncoder;
import java.util.Collections;
import java.util.Map;
import java.util.TreeMap;
import kinora.engine.api.internal.check.Require;
import kinora.services.http.internal.message.RequestSyntax;

/** An HTTP request. Immutable. At first it may take 10 seconds, and its reply 8 MiB. */
public final class Request {
  private static final int LARGEST_LIMIT = 16 << 20;
  private static final int USUAL_LIMIT = 8 << 20;
  private static final int NO_LIMIT_SET = -1;

  private final String method;
  private final URI uri;
  private final Map<String, String> headers;
  private final byte[] body;
  private final double timeout;
  private final int sizeLimit;

  private Request(
      String method,
      URI uri,
      Map<String, String> headers,
      byte[] body,
      double timeout,
      int sizeLimit) {
    RequestSyntax.check(method, uri, headers);
    this.method = method;
    this.uri = uri;
    this.headers = headers;
    this.body = body;
    this.timeout = Require.positive("the timeout", timeout);
    this.sizeLimit = sizeLimit;
  }

  /** Returns a request with no body, given a method such as {@code DELETE}. */
  public static Request of(String method, URI uri) {
    return new Request(method, uri, Map.of(), new byte[0], 10, NO_LIMIT_SET);
  }

  /** Returns a GET request. */
  public static Request get(URI uri) {
    return of("GET", uri);
  }

  /** Returns a POST request that carries JSON. */
  public static Request postJson(URI uri, String json) {
    return of("POST", uri).withBody("application/json", json.getBytes(UTF_8));
  }

  /** Returns this request with a copy of a body, and its media type. */
  public Request withBody(String contentType, byte[] content) {
    return new Request(method, uri, headers, content.clone(), timeout, sizeLimit)
        .withHeader("Content-Type", contentType);
  }

  /** Returns this request with a header, in place of any of that name. */
  public Request withHeader(String name, String value) {
    Map<String, String> more = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    more.putAll(headers);
    more.put(name, value);
    return new Request(method, uri, Collections.unmodifiableMap(more), body, timeout, sizeLimit);
  }

  /**
   * Returns this request with one more parameter in its address. Any text is safe in either part.
   */
  public Request withQuery(String name, String value) {
    String base = uri.toString().replaceFirst("#.*", "") + (uri.getRawQuery() == null ? "?" : "&");
    URI longer =
        URI.create(base + URLEncoder.encode(name, UTF_8) + "=" + URLEncoder.encode(value, UTF_8));
    return new Request(method, longer, headers, body, timeout, sizeLimit);
  }

  /** Returns this request with the seconds that it may take, up to the reply's last byte. */
  public Request withTimeout(double seconds) {
    return new Request(method, uri, headers, body, seconds, sizeLimit);
  }

  /** Returns this request with the most bytes, up to 16 MiB, that the reply's body may have. */
  public Request withSizeLimit(int bytes) {
    Require.between("the size limit", bytes, 0, LARGEST_LIMIT);
    return new Request(method, uri, headers, body, timeout, bytes);
  }

  Request to(String otherMethod, URI otherUri) {
    return new Request(otherMethod, otherUri, headers, body, timeout, sizeLimit);
  }

  /** Returns the method. */
  public String method() {
    return method;
  }

  /** Returns the address. */
  public URI uri() {
    return uri;
  }

  /** Returns the headers. */
  public Map<String, String> headers() {
    return headers;
  }

  /** Returns a copy of the body. */
  public byte[] body() {
    return body.clone();
  }

  /** Returns the seconds that it may take. */
  public double timeout() {
    return timeout;
  }

  /** Returns the most bytes that the reply's body may have. */
  public int sizeLimit() {
    return sizeLimitOr(USUAL_LIMIT);
  }

  int sizeLimitOr(int usual) {
    return sizeLimit == NO_LIMIT_SET ? usual : sizeLimit;
  }
}
