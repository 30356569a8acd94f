package kinora.services.video.internal.ffmpeg;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Decodes the pictures or the sound of a file on its own thread, a few chunks ahead. While looping
 * it starts the next lap as soon as one is decoded, so that there is no gap.
 */
final class DecoderPipe<T> implements AutoCloseable {
  /** A picture or a block of sound, at a time that goes on rising from lap to lap. */
  record Chunk<T>(double time, T content) {}

  /** The output's arguments between spaces, and the size, length and meaning of its chunks. */
  record Format<T>(String arguments, int bytes, double seconds, Function<ByteBuffer, T> read) {}

  private static final double AHEAD_SECONDS = 0.25;

  private final Ffmpeg ffmpeg;
  private final Probe probe;
  private final Format<T> format;
  private final Deque<Chunk<T>> chunks = new ArrayDeque<>();
  private @Nullable FfmpegProcess run;
  private boolean looping;
  private boolean dry;
  private volatile boolean closed;

  DecoderPipe(Ffmpeg ffmpeg, Probe probe, Format<T> format) {
    this.ffmpeg = ffmpeg;
    this.probe = probe;
    this.format = format;
  }

  /**
   * Decodes until it is closed.
   *
   * @param primed called once, when the first chunk is ready or there is none
   */
  void decode(double from, Runnable primed) throws IOException, InterruptedException {
    var first = new CompletableFuture<Boolean>();
    var unused = first.thenRun(primed);
    for (long lap = 0; lap == 0 || awaitLooping(); lap++) {
      double start = lap == 0 ? from : 0;
      List<String> arguments = new ArrayList<>(List.of("-v", "error"));
      arguments.addAll(List.of("-ss", String.format(Locale.ROOT, "%.6f", start)));
      arguments.addAll(Ffmpeg.input(probe.file()));
      arguments.addAll(List.of(format.arguments.split(" ")));
      try (FfmpegProcess current = ffmpeg.start(arguments)) {
        if (!adopt(current)) {
          return;
        }
        read(current.process.getInputStream(), lap * probe.duration() + start, first);
        current.check(probe.name() + " cannot be played");
      } catch (IOException e) {
        if (!closed) {
          throw e;
        }
      }
      first.complete(true);
    }
  }

  private void read(InputStream in, double start, CompletableFuture<Boolean> first)
      throws IOException, InterruptedException {
    var bytes = new byte[format.bytes];
    for (long index = 0; in.readNBytes(bytes, 0, bytes.length) == bytes.length; index++) {
      T content = format.read.apply(ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN));
      put(new Chunk<>(start + index * format.seconds, content));
      first.complete(true);
    }
  }

  private synchronized boolean adopt(FfmpegProcess current) {
    run = current;
    return !closed;
  }

  private synchronized void put(Chunk<T> chunk) throws InterruptedException {
    while (chunks.size() >= Math.max(2, AHEAD_SECONDS / format.seconds) && !closed) {
      wait();
    }
    chunks.add(chunk);
  }

  private synchronized boolean awaitLooping() throws InterruptedException {
    dry = true;
    while (!looping && !closed) {
      wait();
    }
    dry = false;
    return !closed;
  }

  synchronized void setLooping(boolean looping) {
    this.looping = looping;
    notifyAll();
  }

  /** Takes the next chunk if it is decoded and starts by this time. */
  synchronized @Nullable Chunk<T> poll(double time) {
    if (chunks.isEmpty() || chunks.element().time > time) {
      return null;
    }
    notifyAll();
    return chunks.remove();
  }

  /** Takes every such chunk, and returns the last. The decoder cannot add more meanwhile. */
  synchronized @Nullable Chunk<T> pollLatest(double time) {
    Chunk<T> latest = null;
    for (Chunk<T> chunk = poll(time); chunk != null; chunk = poll(time)) {
      latest = chunk;
    }
    return latest;
  }

  /** Returns whether no chunk that starts by this time is still to be taken. */
  synchronized boolean isPast(double time) {
    return closed || (chunks.isEmpty() ? dry && !looping : chunks.element().time > time);
  }

  @Override
  public synchronized void close() {
    closed = true;
    chunks.clear();
    if (run != null) {
      // Through the handle, since the process's own method waits to close the streams.
      run.process.toHandle().destroyForcibly();
    }
    notifyAll();
  }
}
