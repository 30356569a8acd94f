package kinora.services.video.internal.ffmpeg;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import kinora.engine.api.Inbox;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.MutableImage;
import kinora.services.video.VideoPlayer;
import org.jspecify.annotations.Nullable;

/**
 * A video's clock, and the decoders that follow it. All that the game can ask comes from the
 * frames' time and from the inbox, so a replay agrees even where it decodes at another pace.
 */
public final class FfmpegPlayer implements VideoPlayer {
  /** Less than any frame's length, and more than the rounding of a clock. */
  private static final double SLACK = 1e-4;

  private final Videos videos;
  private final MutableImage image;
  private final CompletableFuture<Probe> probe;
  private final Inbox.Channel channel;

  private @Nullable Decoding decoding;
  private @Nullable Soundtrack sound;
  private @Nullable String failure;
  private int seeks;
  private double duration;

  /** The seconds since the start of the lap in which decoding began. */
  private double clock;

  private long laps;
  private boolean primed;
  private boolean paused;
  private boolean looping;
  private boolean closed;

  /** The decoding of pictures from one time on. */
  private record Decoding(CompletableFuture<DecoderPipe<Image>> pipe, CountDownLatch announced) {}

  FfmpegPlayer(Videos videos, CompletableFuture<Probe> probe, int width, int height) {
    this.videos = videos;
    this.probe = probe;
    image = MutableImage.of(width, height);
    channel = videos.host().inbox().open("a video's state", this::hear);
    seek(0);
  }

  @Override
  public void seek(double seconds) {
    Require.nonNegative("seconds", seconds);
    if (closed) {
      return;
    }
    stopDecoding();
    clock = duration > 0 ? Math.min(seconds, duration) : seconds;
    laps = 0;
    primed = false;
    int seek = ++seeks;
    double from = clock;
    var next = new Decoding(probe.thenApply(this::pictures), new CountDownLatch(1));
    decoding = next;
    Ffmpeg.startThread(() -> decode(next, seek, from));
  }

  private DecoderPipe<Image> pictures(Probe file) {
    int width = image.width();
    int height = image.height();
    String output =
        ("-map 0:v:0 -vf fps=%1$s:start_time=0,"
                + "scale='max(1,min(%2$s,round(%3$s*dar)))':'max(1,min(%3$s,round(%2$s/dar)))',"
                + "format=bgra,pad=%2$s:%3$s:-1:-1 -f rawvideo -")
            .formatted(file.frameRate(), width, height);
    var pixels = new int[width * height];
    Function<ByteBuffer, Image> read =
        bytes -> {
          bytes.asIntBuffer().get(pixels);
          return Image.ofArgb(width, height, pixels);
        };
    var format = new DecoderPipe.Format<>(output, 4 * width * height, 1 / file.frameRate(), read);
    return new DecoderPipe<>(videos.ffmpeg, file, format);
  }

  private void decode(Decoding work, int seek, double from) {
    try {
      Probe file = probe.get();
      // A seek to the very end still shows the last picture.
      double start = Math.max(0, Math.min(from, file.duration() - 1 / file.frameRate()));
      byte[] ready = ByteBuffer.allocate(12).putInt(seek).putDouble(file.duration()).array();
      Runnable announce =
          () -> {
            channel.send(ready);
            work.announced.countDown();
          };
      work.pipe.get().decode(start, announce);
    } catch (IOException | InterruptedException | ExecutionException e) {
      Throwable cause = e instanceof ExecutionException ? requireNonNull(e.getCause()) : e;
      byte[] text = videos.ffmpeg.report(cause).getBytes(UTF_8);
      channel.send(ByteBuffer.allocate(4 + text.length).putInt(0).put(text).array());
      var unused = work.pipe.thenAccept(DecoderPipe::close);
    } finally {
      work.announced.countDown();
    }
  }

  /** A message is the number of the seek that is ready and the duration, or 0 and a failure. */
  private void hear(byte[] message) {
    ByteBuffer in = ByteBuffer.wrap(message);
    int seek = in.getInt();
    if (seek == 0 && !closed) {
      failure = UTF_8.decode(in).toString();
      close();
    } else if (seek == seeks) {
      duration = in.getDouble();
      clock = Math.min(clock, duration);
      primed = true;
    }
  }

  /** Called once a frame, before the inbox is drained. */
  void advance(double seconds) {
    boolean running = primed && !paused && !hasEnded();
    double before = clock;
    if (running) {
      clock += seconds;
      if (looping) {
        laps = (long) (clock / duration);
      } else {
        clock = Math.min(clock, (laps + 1) * duration);
      }
    }
    DecoderPipe<Image> pipe = pipe();
    if (pipe != null) {
      show(pipe);
      if (sound == null && probe.join().hasSound() && videos.hasAudio) {
        sound = new Soundtrack(videos.host(), videos.ffmpeg, probe.join(), before);
      }
    }
    if (sound != null) {
      sound.follow(before, running, looping);
    }
  }

  private @Nullable DecoderPipe<Image> pipe() {
    return decoding == null || decoding.pipe.isCompletedExceptionally()
        ? null
        : decoding.pipe.getNow(null);
  }

  /** Shows the latest picture that is due, and returns whether no other is. */
  private boolean show(DecoderPipe<Image> pipe) {
    pipe.setLooping(looping);
    double due = Math.min(clock + SLACK, (laps + 1) * duration - SLACK);
    double time = primed ? due : clock + SLACK;
    DecoderPipe.Chunk<Image> latest = pipe.pollLatest(time);
    if (latest != null) {
      image.set(0, 0, latest.content());
    }
    return pipe.isPast(time);
  }

  @Override
  public void awaitPicture() {
    long deadline = System.nanoTime() + TimeUnit.MINUTES.toNanos(1);
    while (decoding != null && System.nanoTime() - deadline < 0) {
      boolean announced = decoding.announced.getCount() == 0;
      DecoderPipe<Image> pipe = pipe();
      if (announced && (pipe == null || show(pipe))) {
        return;
      }
      LockSupport.parkNanos(500_000);
    }
  }

  @Override
  public MutableImage image() {
    return image;
  }

  @Override
  public double duration() {
    return duration;
  }

  @Override
  public double position() {
    return Math.max(0, clock - laps * duration);
  }

  @Override
  public boolean hasEnded() {
    return closed || (primed && !looping && clock >= (laps + 1) * duration);
  }

  @Override
  public Optional<String> failure() {
    return Optional.ofNullable(failure);
  }

  @Override
  public boolean isPaused() {
    return paused;
  }

  @Override
  public VideoPlayer setPaused(boolean paused) {
    this.paused = paused;
    return this;
  }

  @Override
  public VideoPlayer setLooping(boolean looping) {
    this.looping = looping;
    return this;
  }

  private void stopDecoding() {
    if (decoding != null) {
      var unused = decoding.pipe.thenAccept(DecoderPipe::close);
      decoding = null;
    }
    if (sound != null) {
      sound.close();
      sound = null;
    }
  }

  @Override
  public void close() {
    closed = true;
    stopDecoding();
    channel.close();
    videos.forget(this);
  }
}
