package kinora.services.audio.internal.platform;

import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;

/** What sound needs of the system that a game runs on. */
public interface AudioPlatform {
  /** Opens the system's default device, or returns null while there is none. */
  @Nullable SoundDevice openDefault();

  /** Opens a device that mixes only when asked to {@link SoundDevice#render}. */
  SoundDevice openLoopback(int sampleRate);

  /**
   * Ticks every few milliseconds whatever the frames do, and soon after each frame.
   *
   * @param tick takes the seconds since the last tick
   * @param end follows the last tick, on its thread
   */
  MixClock startClock(DoubleConsumer tick, Runnable end);

  /** Returns whether there is a device that may not sound until the player has done something. */
  boolean awaitsGesture();
}
