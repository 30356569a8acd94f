package kinora.engine.app.internal.desktop;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.atomic.AtomicBoolean;
import kinora.engine.app.analytics.AnalyticsEvent;
import kinora.engine.app.analytics.AnalyticsSink;
import kinora.engine.app.internal.platform.AppLog;

/** Appends events to a file, all that are waiting in one write. */
final class JsonLinesSink implements AnalyticsSink {
  private static final int MOST_WAITING = 10_000;

  private final Path file;
  private final WorkerThread worker = new WorkerThread("kinora-analytics");
  private final BlockingQueue<AnalyticsEvent> waiting = new LinkedBlockingQueue<>();
  private final AtomicBoolean scheduled = new AtomicBoolean();
  private boolean warned;

  JsonLinesSink(Path file) {
    this.file = file;
  }

  @Override
  public void accept(AnalyticsEvent event) {
    waiting.add(event);
    if (scheduled.compareAndSet(false, true)) {
      worker.execute(this::flush);
    }
    if (waiting.size() >= MOST_WAITING) {
      worker.await();
    }
  }

  private void flush() {
    scheduled.set(false);
    List<AnalyticsEvent> events = new ArrayList<>();
    waiting.drainTo(events);
    var lines = new StringBuilder();
    events.forEach(event -> lines.append(event.toJson()).append('\n'));
    try {
      append(lines.toString());
    } catch (IOException e) {
      if (!warned) {
        warned = true;
        AppLog.warn("Analytics cannot be written to " + file + ": " + e);
      }
    }
  }

  private void append(String lines) throws IOException {
    Path folder = requireNonNull(file.getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    try (OutputStream out =
        Files.newOutputStream(file, StandardOpenOption.CREATE, StandardOpenOption.APPEND)) {
      out.write(((endsInsideALine() ? "\n" : "") + lines).getBytes(UTF_8));
    }
  }

  /** A kill or a full disk can cut a line short, which must not spoil the next one. */
  private boolean endsInsideALine() throws IOException {
    if (Files.size(file) == 0) {
      return false;
    }
    try (SeekableByteChannel in = Files.newByteChannel(file)) {
      var last = ByteBuffer.allocate(1);
      return in.position(in.size() - 1).read(last) == 1 && last.get(0) != '\n';
    }
  }

  @Override
  public void close() {
    worker.close();
  }
}
