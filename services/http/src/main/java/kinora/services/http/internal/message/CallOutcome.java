package kinora.services.http.internal.message;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;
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

  /** Returns a server's answer, whose summary ends with a remark if that is not empty. */
  public static CallOutcome answered(
      String server, int status, String remark, String headers, byte[] body, boolean isElsewhere) {
    String summary = server + " answered " + status + remark;
    return new CallOutcome(status, "", summary, headers, body, isElsewhere);
  }

  public static CallOutcome unreachable(String server, String why) {
    return failed(Failure.UNREACHABLE, server + " cannot be reached (" + why + ")");
  }

  public static CallOutcome timedOut(String server, double seconds) {
    return failed(Failure.TIMED_OUT, server + " took over " + seconds + " seconds");
  }

  public static CallOutcome tooLarge(String server, int sizeLimit) {
    return failed(Failure.TOO_LARGE, server + " sent more than " + sizeLimit + " bytes");
  }

  private static CallOutcome failed(Failure failure, String summary) {
    return new CallOutcome(0, failure.name(), summary, "", new byte[0], false);
  }

  public boolean isOnlyHead() {
    return headers.equals(WITHHELD);
  }

  /** Leaves out the headers and the body. */
  public byte[] encodeHead() {
    String line = summary.replaceAll("\\p{Cc}", " ");
    byte[] head = String.join("\n", failureName, line, WITHHELD).getBytes(UTF_8);
    return ByteBuffer.allocate(8 + head.length)
        .putInt(status)
        .putInt(head.length)
        .put(head)
        .array();
  }

  public static CallOutcome decode(byte[] bytes) {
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
