package kinora.services.http.internal.client;

import static java.lang.System.Logger.Level.WARNING;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.concurrent.CompletableFuture;
import kinora.engine.api.internal.check.Require;
import kinora.services.http.Reply;
import kinora.services.http.Request;
import kinora.services.http.internal.HttpSeam;
import org.jspecify.annotations.Nullable;

/** Posts lines in batches, one at a time, moved on by timers and replies. */
public final class LineBatcher implements AutoCloseable {
  private static final int MOST_WAITING = 10_000;
  private static final double LONGEST_BACK_OFF_SECONDS = 60;
  private static final double CLOSING_SECONDS = 2;

  private final Transport transport = new Transport();
  private final RetryAfter retryAfter = new RetryAfter();
  private final Deque<String> lines = new ArrayDeque<>();
  private final CompletableFuture<Boolean> finished = new CompletableFuture<>();
  private final Request endpoint;
  private final int size;
  private final double delay;

  /** The batch that is being posted, or that waits to be posted again. */
  private @Nullable Request batch;

  private @Nullable CompletableFuture<? extends Reply> posting;
  private @Nullable Runnable stopTimer;
  private @Nullable Runnable stopWatching;
  private int timers;
  private double backOff;
  private boolean closed;
  private boolean reported;

  public LineBatcher(Request endpoint, int size, double seconds) {
    this.endpoint = endpoint;
    this.size = Require.between("batchSize", size, 1, MOST_WAITING);
    delay = Math.min(Require.positive("seconds", seconds), 86_400);
  }

  public synchronized void add(String line) {
    if (closed) {
      return;
    }
    if (stopWatching == null) {
      stopWatching = HttpSeam.PLATFORM.whenHidden(this::hurry);
    }
    if (lines.size() == MOST_WAITING) {
      lines.remove();
      reportLoss("more than 10,000 events were waiting to be sent");
    }
    lines.add(line);
    if (batch == null) {
      planNextBatch();
    }
  }

  private void planNextBatch() {
    if (lines.isEmpty()) {
      if (closed) {
        finished.complete(true);
      }
    } else if (closed || lines.size() >= size) {
      post();
    } else if (stopTimer == null) {
      postAfter(delay);
    }
  }

  private void postAfter(double seconds) {
    int timer = ++timers;
    stopTimer = HttpSeam.PLATFORM.schedule(seconds, () -> ring(timer));
  }

  /** A timer may ring while it is being called off. */
  private synchronized void ring(int timer) {
    if (timer == timers) {
      post();
    }
  }

  private void callOffTimer() {
    timers++;
    if (stopTimer != null) {
      stopTimer.run();
      stopTimer = null;
    }
  }

  private void post() {
    callOffTimer();
    if (batch == null) {
      var text = new StringBuilder();
      for (int i = 0; i < size && !lines.isEmpty(); i++) {
        text.append(lines.remove()).append('\n');
      }
      batch = endpoint.withBody("application/x-ndjson", text.toString().getBytes(UTF_8));
      backOff = Math.min(delay, 1);
    }
    posting = transport.deliver(batch, batch.sizeLimit());
    var unused = posting.thenAccept(this::answered);
  }

  private synchronized void answered(Reply reply) {
    posting = null;
    retryAfter.heed(reply);
    boolean isFinal = !Transport.isWorthRetrying(reply);
    if (!reply.isOk() && (isFinal || closed)) {
      reportLoss(reply.summary());
    }
    if (isFinal) {
      batch = null;
      planNextBatch();
    } else if (closed) {
      finished.complete(false);
    } else {
      postAfter(Math.max(backOff, retryAfter.secondsLeft()));
      backOff = Math.min(2 * backOff, LONGEST_BACK_OFF_SECONDS);
    }
  }

  /** Posts what waits now, unless the server has asked for a rest. */
  private synchronized void hurry() {
    if (stopTimer != null && retryAfter.secondsLeft() == 0) {
      post();
    }
  }

  private void reportLoss(String why) {
    if (!reported) {
      reported = true;
      System.getLogger("kinora.http").log(WARNING, "Analytics were lost: " + why);
    }
  }

  private synchronized void giveUp(String why) {
    reportLoss(why);
    lines.clear();
    callOffTimer();
    if (posting != null) {
      posting.cancel(true);
    }
    finished.complete(false);
  }

  @Override
  public void close() {
    synchronized (this) {
      closed = true;
      if (stopWatching != null) {
        stopWatching.run();
      }
      hurry();
      if (batch == null) {
        planNextBatch();
      } else if (posting == null) {
        giveUp("the server had asked to be left alone when the game ended");
      }
    }
    HttpSeam.PLATFORM.finish(
        finished,
        CLOSING_SECONDS,
        () -> giveUp("the server had not taken them when the game ended"));
  }
}
