package kinora.services.http.internal.client;

import kinora.services.http.Reply;
import kinora.services.http.internal.HttpSeam;

/** The rest that a busy server has asked for. Any thread may use it. */
public final class RetryAfter {
  private static final double LONGEST_SECONDS = 86_400;

  private long end = System.nanoTime();

  /** Heeds a reply's {@code Retry-After}, if it is of a failure that is tried again. */
  public synchronized void heed(Reply reply) {
    if (Transport.isWorthRetrying(reply)) {
      double asked = reply.header("Retry-After").map(text -> seconds(text, reply)).orElse(0.0);
      if (asked > secondsLeft()) {
        end = System.nanoTime() + (long) (Math.min(asked, LONGEST_SECONDS) * 1e9);
      }
    }
  }

  /** Returns how long the server must still be left alone. */
  public synchronized double secondsLeft() {
    return Math.max(0, end - System.nanoTime()) / 1e9;
  }

  /** A date counts from the server's own, since the player's clock may be wrong. */
  private static double seconds(String text, Reply reply) {
    if (text.matches("\\d+")) {
      return Double.parseDouble(text);
    }
    String date = reply.header("Date").orElse("");
    long now = HttpSeam.PLATFORM.parseDate(date).orElse(System.currentTimeMillis());
    return (HttpSeam.PLATFORM.parseDate(text).orElse(now) - now) / 1e3;
  }
}
