package kinora.services.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Optional;
import kinora.services.http.internal.client.RecordedReply;
import kinora.services.http.internal.message.CallOutcome;

/**
 * How a request ended: with the server's answer, whatever its status, or with a failure. A
 * recording holds the body, or a header, only if the game reads it.
 */
public sealed interface Reply permits CallOutcome, RecordedReply {
  /** Why there is no answer. */
  enum Failure {
    /** There is no network or no such server, or the connection broke or is not to be trusted. */
    UNREACHABLE,
    /** The request's time ran out. */
    TIMED_OUT,
    /** The body is past the request's size limit. */
    TOO_LARGE
  }

  /** Returns whether the server answered with a status from 200 to 299. */
  default boolean isOk() {
    return status() / 100 == 2;
  }

  /** Returns the status, or 0 after a failure. */
  int status();

  /** Returns why there is no answer, if there is none. */
  Optional<Failure> failure();

  /** Returns a line that gives the status or the failure's cause. */
  String summary();

  /** Returns a header, whatever the case of its name. Several values are joined by commas. */
  Optional<String> header(String name);

  /** Returns a copy of the body, which is empty after a failure. */
  byte[] body();

  /** Returns the body read as UTF-8. */
  default String text() {
    return new String(body(), UTF_8);
  }
}
