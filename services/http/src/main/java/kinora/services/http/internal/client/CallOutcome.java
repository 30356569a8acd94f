package kinora.services.http.internal.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import kinora.services.http.Reply;

/**
 * A whole reply, or the head of one that has crossed the inbox as bytes.
 *
 * @param failureName empty if the server answered
 * @param headers one {@code name:value} a line, with the name in lower case
 * @param isFromOtherOrigin whether a redirect has taken the request to a server that got none of
 *     its secrets
 */
@SuppressWarnings("ArrayRecordComponent") // An outcome equals only itself, as its array does.
public record CallOutcome(
    int status,
    String failureName,
    String summary,
    String headers,
    byte[] body,
    boolean isFromOtherOrigin)
    implements Reply {
  /** Stands for the headers of a head. A recording of format 1 has whole replies instead. */
  private static final String WITHHELD = "withheld";

  static CallOutcome of(Hop hop, HttpResponse<byte[]> response) {
    String headers =
        response.headers().map().entrySet().stream()
            .map(h -> h.getKey().toLowerCase(Locale.ROOT) + ":" + String.join(", ", h.getValue()))
            .collect(Collectors.joining("\n"));
    int status = response.statusCode();
    String summary = hop.uri().getHost() + " answered " + status;
    summary +=
        hop.target(status, response.headers())
            .map(target -> ", and its redirect to " + target.getHost() + " was not followed")
            .orElse("");
    return new CallOutcome(status, "", summary, headers, response.body(), hop.hasLeftOrigin());
  }

  static CallOutcome failed(Failure failure, String summary) {
    return new CallOutcome(0, failure.name(), summary, "", new byte[0], false);
  }

  boolean isOnlyHead() {
    return headers.equals(WITHHELD);
  }

  /** Leaves out the headers and the body. */
  byte[] encodeHead() {
    String line = summary.replaceAll("\\p{Cc}", " ");
    byte[] head = String.join("\n", failureName, line, WITHHELD).getBytes(UTF_8);
    return ByteBuffer.allocate(8 + head.length)
        .putInt(status)
        .putInt(head.length)
        .put(head)
        .array();
  }

  static CallOutcome decode(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    int status = in.getInt();
    int headLength = in.getInt();
    String[] head = new String(bytes, 8, headLength, UTF_8).split("\n", 3);
    byte[] body = Arrays.copyOfRange(bytes, 8 + headLength, bytes.length);
    return new CallOutcome(status, head[0], head[1], head[2], body, false);
  }

  @Override
  public Optional<Failure> failure() {
    return failureName.isEmpty() ? Optional.empty() : Optional.of(Failure.valueOf(failureName));
  }

  @Override
  public Optional<String> header(String name) {
    String prefix = name.toLowerCase(Locale.ROOT) + ":";
    return headers
        .lines()
        .filter(line -> line.startsWith(prefix))
        .map(line -> line.substring(prefix.length()))
        .findFirst();
  }

  @Override
  public byte[] body() {
    return body.clone();
  }

  @Override
  public String toString() {
    return summary;
  }
}
