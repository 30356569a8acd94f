package kinora.services.audio.internal.mixer;

import static java.lang.System.Logger.Level.WARNING;

import kinora.services.audio.internal.AudioSeam;
import kinora.services.audio.internal.platform.MixClock;
import kinora.services.audio.internal.platform.SoundDevice;

/** Plays a mix on the default device, and takes another when that goes or one appears. */
final class SpeakerOutput {
  private static final long FIRST_RETRY_NANOS = 250_000_000;
  private static final long LONGEST_RETRY_NANOS = 3_000_000_000L;

  private final Mix mix;
  private boolean reported;
  private boolean unloadable;
  private long nextAttempt = System.nanoTime();
  private long retryNanos = FIRST_RETRY_NANOS;

  private SpeakerOutput(Mix mix) {
    this.mix = mix;
  }

  /** Starts to play. Closing the clock closes the mix. */
  static MixClock start(Mix mix) {
    return AudioSeam.PLATFORM.startClock(new SpeakerOutput(mix)::tick, mix::close);
  }

  private void tick(double seconds) {
    connect();
    mix.advance(seconds);
  }

  private void connect() {
    SoundDevice device = mix.device();
    if (device != null && device.followDefault()) {
      return;
    }
    mix.setDevice(null);
    if (unloadable || AudioSeam.PLATFORM.awaitsGesture() || System.nanoTime() - nextAttempt < 0) {
      return;
    }
    try {
      mix.setDevice(AudioSeam.PLATFORM.openDefault());
    } catch (LinkageError e) {
      unloadable = true;
      report("OpenAL cannot be loaded, so the game runs silently: " + e.getMessage());
    }
    if (mix.device() == null) {
      report("There is no sound device, so the game runs silently until one appears.");
      retryNanos = Math.min(LONGEST_RETRY_NANOS, 2 * retryNanos);
    } else {
      reported = false;
      retryNanos = FIRST_RETRY_NANOS;
    }
    nextAttempt = System.nanoTime() + retryNanos;
  }

  private void report(String message) {
    if (!reported) {
      reported = true;
      System.getLogger("kinora.audio").log(WARNING, message);
    }
  }
}
