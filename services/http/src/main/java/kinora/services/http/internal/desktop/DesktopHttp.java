package kinora.services.http.internal.desktop;

import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeParseException;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import kinora.services.http.internal.platform.HttpConnector;
import kinora.services.http.internal.platform.HttpPlatform;

/** HTTP on a JVM: the JDK's client and its timer thread. */
public final class DesktopHttp implements HttpPlatform {
  @Override
  public HttpConnector newConnector() {
    return new JdkConnector();
  }

  @Override
  public Runnable schedule(double seconds, Runnable task) {
    var due = new CompletableFuture<Boolean>();
    var unused = due.thenRun(task);
    var timer = due.completeOnTimeout(true, (long) (seconds * 1e9), TimeUnit.NANOSECONDS);
    return () -> timer.cancel(false);
  }

  /** A game on the desktop is closed before it ends. */
  @Override
  public Runnable whenHidden(Runnable task) {
    return () -> {};
  }

  @Override
  public void finish(CompletableFuture<?> work, double seconds, Runnable late) {
    try {
      work.get((long) (seconds * 1e9), TimeUnit.NANOSECONDS);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      late.run();
    } catch (ExecutionException | TimeoutException e) {
      late.run();
    }
  }

  @Override
  public OptionalLong parseDate(String text) {
    try {
      Instant date = DateTimeFormatter.RFC_1123_DATE_TIME.parse(text, Instant::from);
      return OptionalLong.of(date.toEpochMilli());
    } catch (DateTimeParseException e) {
      return OptionalLong.empty();
    }
  }
}
