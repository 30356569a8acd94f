package kinora.services.http.internal.client;

import java.time.Duration;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.Optional;
import kinora.services.http.Reply;

/** The rest that a busy server has asked for. Any thread may use it. */
public final class RetryAfter {
  private static final Duration LONGEST = Duration.ofDays(1);

  private long end = System.nanoTime();

  /** Heeds a reply's {@code Retry-After}, if it is of a failure that is tried again. */
  public synchronized void heed(Reply reply) {
    if (Transport.isWorthRetrying(reply)) {
      Duration asked =
          reply.header("Retry-After").map(text -> of(text, reply)).orElse(Duration.ZERO);
      if (asked.compareTo(left()) > 0) {
        end = System.nanoTime() + (asked.compareTo(LONGEST) < 0 ? asked : LONGEST).toNanos();
      }
    }
  }

  /** Returns how long the server must still be left alone. */
  public synchronized Duration left() {
    return Duration.ofNanos(Math.max(0, end - System.nanoTime()));
  }

  /** A date counts from the server's own, since the player's clock may be wrong. */
  private static Duration of(String text, Reply reply) {
    if (text.matches("\\d+")) {
      return Duration.ofSeconds((long) Double.parseDouble(text));
    }
    Instant now = reply.header("Date").flatMap(RetryAfter::date).orElseGet(Instant::now);
    return Duration.between(now, date(text).orElse(now));
  }

  private static Optional<Instant> date(String text) {
    try {
      return Optional.of(DateTimeFormatter.RFC_1123_DATE_TIME.parse(text, Instant::from));
    } catch (DateTimeParseException e) {
      return Optional.empty();
    }
  }
}
