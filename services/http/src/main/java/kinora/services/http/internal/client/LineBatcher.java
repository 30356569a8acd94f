package kinora.services.http.internal.client;

import static java.lang.System.Logger.Level.WARNING;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.TimeUnit;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.internal.desktop.Daemons;
import kinora.services.http.Reply;
import kinora.services.http.Request;

/** Posts lines in batches from its own thread, which starts with the first line. */
public final class LineBatcher implements AutoCloseable {
  private static final int MOST_WAITING = 10_000;
  private static final long LONGEST_BACK_OFF_MILLIS = 60_000;
  private static final long CLOSING_MILLIS = 2000;

  private final Transport transport = new Transport();
  private final Deque<String> lines = new ArrayDeque<>();
  private final Thread thread = Daemons.unstarted("kinora-analytics", this::run);
  private final Request endpoint;
  private final int size;
  private final long delayMillis;
  private boolean closed;
  private boolean reported;

  public LineBatcher(Request endpoint, int size, double seconds) {
    this.endpoint = endpoint;
    this.size = Require.between("batchSize", size, 1, MOST_WAITING);
    delayMillis = (long) Math.ceil(Math.min(Require.positive("seconds", seconds), 86_400) * 1000);
  }

  public synchronized void add(String line) {
    if (closed) {
      return;
    }
    if (thread.getState() == Thread.State.NEW) {
      thread.start();
    }
    if (lines.size() == MOST_WAITING) {
      lines.remove();
      reportLoss("more than 10,000 events were waiting to be sent");
    }
    lines.add(line);
    notifyAll();
  }

  private void run() {
    try {
      for (String batch = take(); !batch.isEmpty(); batch = take()) {
        Reply reply = post(endpoint.withBody("application/x-ndjson", batch.getBytes(UTF_8)));
        if (!reply.isOk()) {
          reportLoss(reply.summary());
        }
        if (Transport.isWorthRetrying(reply)) {
          return;
        }
      }
    } catch (InterruptedException e) {
      // Closing has run out of time.
    }
  }

  /**
   * Tries until the answer is final. Closing ends the wait, for one last try if that is allowed.
   */
  private Reply post(Request request) throws InterruptedException {
    var retryAfter = new RetryAfter();
    for (long pause = Math.min(delayMillis, 1000);
        ;
        pause = Math.min(2 * pause, LONGEST_BACK_OFF_MILLIS)) {
      Reply reply = transport.await(request, request.sizeLimit());
      retryAfter.heed(reply);
      if (!Transport.isWorthRetrying(reply)
          || !rest(Math.max(pause, retryAfter.left().toMillis() + 1), Integer.MAX_VALUE)
          || !retryAfter.left().isZero()) {
        return reply;
      }
    }
  }

  private synchronized void reportLoss(String why) {
    if (!reported) {
      reported = true;
      System.getLogger("kinora.http").log(WARNING, "Analytics were lost: " + why);
    }
  }

  /** Waits for a batch to be due, and returns none only when closed and empty. */
  private synchronized String take() throws InterruptedException {
    while (lines.isEmpty() && !closed) {
      wait();
    }
    rest(delayMillis, size);
    var batch = new StringBuilder();
    for (int i = 0; i < size && !lines.isEmpty(); i++) {
      batch.append(lines.remove()).append('\n');
    }
    return batch.toString();
  }

  /** Waits for a time, enough lines or the closing, and returns false if it was closed before. */
  private synchronized boolean rest(long millis, int enough) throws InterruptedException {
    boolean wasOpen = !closed;
    long end = System.nanoTime() + millis * 1_000_000;
    while (!closed && lines.size() < enough && end - System.nanoTime() > 0) {
      TimeUnit.NANOSECONDS.timedWait(this, end - System.nanoTime());
    }
    return wasOpen;
  }

  @Override
  public void close() {
    synchronized (this) {
      closed = true;
      notifyAll();
    }
    try {
      thread.join(CLOSING_MILLIS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    if (thread.isAlive()) {
      reportLoss("the server had not taken them when the game ended");
      thread.interrupt();
    }
  }
}
