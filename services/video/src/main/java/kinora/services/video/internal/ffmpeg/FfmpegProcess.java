package kinora.services.video.internal.ffmpeg;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;

/** One ffmpeg process, whose messages are drained so that it never waits to write one. */
final class FfmpegProcess implements AutoCloseable {
  private static final int KEPT_BYTES = 1 << 20;
  private static final int TOLD_LINES = 3;

  final Process process;
  private final CompletableFuture<String> messages = new CompletableFuture<>();

  FfmpegProcess(Process process) {
    this.process = process;
    Ffmpeg.startThread(this::drain);
  }

  private void drain() {
    String text = "";
    try (InputStream in = process.getErrorStream()) {
      text = new String(in.readNBytes(KEPT_BYTES), UTF_8);
      in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      // The process was ended.
    }
    messages.complete(text);
  }

  /** Waits for the process to end, and returns what it said. */
  String messages() throws InterruptedException {
    process.waitFor();
    return messages.join();
  }

  /** Waits for the process to end, and throws its last messages if it failed. */
  void check(String problem) throws IOException, InterruptedException {
    List<String> lines = messages().lines().map(String::strip).filter(l -> !l.isEmpty()).toList();
    if (process.exitValue() != 0) {
      // The very last is often a summary, such as "Conversion failed!", with the cause before it.
      List<String> last = lines.subList(Math.max(0, lines.size() - TOLD_LINES), lines.size());
      throw new IOException(
          problem + ": " + (last.isEmpty() ? "ffmpeg was ended" : String.join("; ", last)));
    }
  }

  @Override
  public void close() {
    process.destroyForcibly();
  }
}
