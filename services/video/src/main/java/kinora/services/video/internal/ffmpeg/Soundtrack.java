package kinora.services.video.internal.ffmpeg;

import java.io.IOException;
import java.nio.ByteBuffer;
import kinora.engine.api.Host;
import kinora.services.audio.Audio;
import kinora.services.audio.Music;
import kinora.services.audio.SampleStream;
import kinora.services.audio.Voice;
import org.jspecify.annotations.Nullable;

/**
 * A video's sound, kept in time with its clock. It is loaded only if the audio module is present.
 * When the two drift apart, as after a long frame, a new voice takes over at the right place.
 */
final class Soundtrack implements AutoCloseable {
  private static final int RATE = 48_000;
  private static final int FRAMES = 1024;
  private static final double CHUNK_SECONDS = (double) FRAMES / RATE;
  private static final double MOST_DRIFT = 0.15;
  private static final String OUTPUT =
      "-map 0:a:0 -af aresample=async=1:first_pts=0,asetnsamples=%s -ac 2 -ar %s -f f32le -"
          .formatted(FRAMES, RATE);

  private final Audio audio;
  private final DecoderPipe<float[]> pipe;
  private volatile double clock;
  private @Nullable Take take;

  /** One voice, which starts with the chunk that is due when it gets its first. */
  private final class Take implements SampleStream {
    final Voice voice = audio.play(Music.of(RATE, 2, () -> this)).setBus("video").setPriority(100);
    volatile double start = Double.NaN;

    @Override
    public int read(float[] samples) {
      boolean aligned = !Double.isNaN(start);
      DecoderPipe.Chunk<float[]> chunk =
          aligned ? pipe.poll(Double.MAX_VALUE) : pipe.pollLatest(clock);
      if (chunk == null || (!aligned && chunk.time() < clock - MOST_DRIFT / 3)) {
        return 0;
      }
      if (!aligned) {
        start = chunk.time();
      }
      System.arraycopy(chunk.content(), 0, samples, 0, chunk.content().length);
      return chunk.content().length;
    }
  }

  Soundtrack(Host host, Ffmpeg ffmpeg, Probe probe, double from) {
    audio = host.service(Audio.class);
    var format = new DecoderPipe.Format<>(OUTPUT, 8 * FRAMES, CHUNK_SECONDS, Soundtrack::floats);
    pipe = new DecoderPipe<>(ffmpeg, probe, format);
    Ffmpeg.startThread(
        () -> {
          try {
            pipe.decode(from, () -> {});
          } catch (IOException | InterruptedException e) {
            ffmpeg.report(e);
          }
        });
  }

  private static float[] floats(ByteBuffer bytes) {
    var samples = new float[2 * FRAMES];
    bytes.asFloatBuffer().get(samples);
    return samples;
  }

  /** Called once a frame with the time at its start. */
  void follow(double time, boolean running, boolean looping) {
    clock = time;
    pipe.setLooping(looping);
    if (take != null && Math.abs(take.start + take.voice.position() - time) > MOST_DRIFT) {
      take.voice.stop();
      take = null;
    }
    if (take == null && running) {
      take = new Take();
    }
    if (take != null) {
      take.voice.setPaused(!running);
    }
  }

  @Override
  public void close() {
    if (take != null) {
      take.voice.stop();
    }
    pipe.close();
  }
}
