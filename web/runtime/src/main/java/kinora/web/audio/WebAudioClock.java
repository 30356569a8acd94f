package kinora.web.audio;

import java.util.function.DoubleConsumer;
import kinora.services.audio.internal.platform.MixClock;
import kinora.web.page.Program;
import org.jspecify.annotations.Nullable;
import org.teavm.jso.core.JSFunction;

/** Ticks a mix at each frame and each report of the worklet, and sends on what it has decided. */
final class WebAudioClock implements MixClock {
  /**
   * A frame's new voices join in its tick, and the time that it took is not part of their fades.
   */
  private static final double LONGEST_FRAME_TICK = 0.1;

  private final SoundPart part;
  private final SoundPart.@Nullable Speakers speakers;
  private final @Nullable JSFunction stop;
  private final DoubleConsumer tick;
  private final Runnable end;
  private long last = System.nanoTime();

  WebAudioClock(SoundPart part, DoubleConsumer tick, Runnable end) {
    this.part = part;
    this.tick = tick;
    this.end = end;
    speakers = part.getSpeakers();
    Runnable between = () -> tick(Double.POSITIVE_INFINITY);
    stop = speakers == null ? null : speakers.startClock(() -> Program.guard(between));
    tick(0);
  }

  private void tick(double mostSeconds) {
    long now = System.nanoTime();
    double seconds = part.isFrozen() ? 0 : Math.min(mostSeconds, (now - last) / 1e9);
    last = now;
    tick.accept(seconds);
    flush();
  }

  private void flush() {
    if (speakers != null) {
      speakers.flush();
    }
  }

  @Override
  public void frame(double seconds) {
    tick(speakers != null && speakers.isOpen() ? LONGEST_FRAME_TICK : Double.POSITIVE_INFINITY);
  }

  @Override
  public void close() {
    if (stop != null) {
      stop.call(null);
    }
    end.run();
    flush();
  }
}
