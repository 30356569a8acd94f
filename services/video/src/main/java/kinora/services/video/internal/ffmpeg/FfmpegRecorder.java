package kinora.services.video.internal.ffmpeg;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kinora.engine.api.Host;
import kinora.engine.api.Inbox;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Rect;
import kinora.services.video.VideoRecorder;
import org.jspecify.annotations.Nullable;

/** Hands pictures to a thread that feeds ffmpeg. */
public final class FfmpegRecorder implements VideoRecorder {
  private static final int MOST_WAITING = 8;

  private final Host host;
  private final Ffmpeg ffmpeg;
  private final RecordingTarget target;
  private final Deque<Shot> waiting = new ArrayDeque<>();

  /** Why the file could not be written, or an empty string once it has been. */
  private final CompletableFuture<String> outcome = new CompletableFuture<>();

  private double seconds;
  private long frames;
  private boolean ended;

  private record Shot(Image picture, long repeats) {}

  FfmpegRecorder(Host host, Ffmpeg ffmpeg, RecordingTarget target) {
    this.host = host;
    this.ffmpeg = ffmpeg;
    this.target = target;
    if (host.isReplaying()) {
      outcome.complete("");
    } else {
      Ffmpeg.startThread(this::write);
    }
  }

  @Override
  public void capture(Node scene, Rect area) {
    checkOpen();
    seconds += host.frameSeconds();
    long due = (long) Math.ceil(seconds * target.frameRate() - 1e-6) - frames;
    if (due > 0) {
      Node onBlack = Node.group(Node.fill(area, Color.BLACK), scene);
      Supplier<Image> picture = () -> host.render(onBlack, area, target.width(), target.height());
      offer(picture, due, host.isHeadless());
    }
  }

  @Override
  public void add(Image picture) {
    checkOpen();
    if (picture.width() != target.width() || picture.height() != target.height()) {
      throw new IllegalArgumentException(
          "The picture must be %d x %d, but is %d x %d"
              .formatted(target.width(), target.height(), picture.width(), picture.height()));
    }
    seconds += 1.0 / target.frameRate();
    offer(() -> picture, 1, true);
  }

  private void checkOpen() {
    if (ended) {
      throw new IllegalStateException("The recording " + target.file() + " has been finished");
    }
  }

  private synchronized void offer(Supplier<Image> picture, long repeats, boolean mayWait) {
    frames += repeats;
    try {
      while (mayWait && waiting.size() >= MOST_WAITING && !isComplete()) {
        wait();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    if (isComplete()) {
      return;
    }
    if (waiting.size() < MOST_WAITING) {
      waiting.add(new Shot(picture.get(), repeats));
    } else {
      Shot last = waiting.removeLast();
      waiting.add(new Shot(last.picture, last.repeats + repeats));
    }
    notifyAll();
  }

  private synchronized @Nullable Shot take() throws InterruptedException {
    while (waiting.isEmpty() && !ended) {
      wait();
    }
    notifyAll();
    return waiting.poll();
  }

  private void write() {
    Path file = target.file().toAbsolutePath();
    Path part = file.resolveSibling("." + UUID.randomUUID() + ".part");
    String failure = "";
    try {
      encode(part);
      Files.move(part, file, StandardCopyOption.ATOMIC_MOVE);
    } catch (FileSystemException e) {
      failure = ffmpeg.report(new IOException(target.problem() + ": " + reason(e), e));
    } catch (IOException | InterruptedException e) {
      failure = ffmpeg.report(e);
    }
    part.toFile().delete();
    synchronized (this) {
      outcome.complete(failure);
      waiting.clear();
      notifyAll();
    }
  }

  /** The exception's own message is little but the name of the temporary file. */
  private static String reason(FileSystemException e) {
    if (e instanceof FileAlreadyExistsException) {
      return e.getFile() + " is not a folder";
    }
    return e instanceof AccessDeniedException
        ? "permission was denied"
        : Objects.requireNonNullElse(e.getReason(), "its folder cannot be made");
  }

  private void encode(Path part) throws IOException, InterruptedException {
    String problem = target.problem();
    List<String> arguments = target.arguments(part, ffmpeg.encoders);
    Shot shot = take();
    if (shot == null) {
      throw new IOException(problem + ": no picture was recorded");
    }
    Path folder = Objects.requireNonNull(part.getParent());
    if (!Files.isDirectory(folder)) { // A link to a folder is one too.
      Files.createDirectories(folder);
    }
    Files.createFile(part);
    var bytes = new byte[4 * target.width() * target.height()];
    IntBuffer pixels = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
    try (FfmpegProcess run = ffmpeg.start(arguments)) {
      try (OutputStream out = run.process.getOutputStream()) {
        for (; shot != null; shot = take()) {
          pixels.put(0, shot.picture.toArgb());
          for (long i = 0; i < shot.repeats; i++) {
            out.write(bytes);
          }
        }
      } finally {
        // If the pipe broke, ffmpeg's own message has the cause.
        run.check(problem);
      }
    }
  }

  @Override
  public double duration() {
    return (double) frames / target.frameRate();
  }

  @Override
  public void finish(Consumer<? super Optional<String>> callback) {
    checkOpen();
    end();
    Consumer<byte[]> receiver =
        bytes ->
            callback.accept(
                bytes.length == 0 ? Optional.empty() : Optional.of(new String(bytes, UTF_8)));
    Inbox.Channel channel = host.inbox().open("a recording's end", receiver);
    var unused =
        outcome.thenAccept(why -> channel.send(why.getBytes(UTF_8))).thenRun(channel::close);
  }

  /** Lets the file be completed with the pictures so far. */
  synchronized void end() {
    ended = true;
    notifyAll();
  }

  boolean isComplete() {
    return outcome.isDone();
  }

  void awaitCompletion() {
    outcome.completeOnTimeout("ffmpeg has not finished", 1, TimeUnit.MINUTES).join();
  }
}
