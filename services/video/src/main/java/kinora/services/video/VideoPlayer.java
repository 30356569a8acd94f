package kinora.services.video;

import java.util.Optional;
import kinora.engine.api.scene.MutableImage;
import kinora.services.video.internal.ffmpeg.FfmpegPlayer;

/**
 * A video that plays by the frames' time. Its clock waits for the first picture after opening or
 * seeking; after that, pictures that are decoded late are passed over. Game rules may depend on all
 * but the pixels.
 */
public sealed interface VideoPlayer extends AutoCloseable permits FfmpegPlayer {
  /** Returns the image that shows it, to draw with {@code Sprite.of}. It starts transparent. */
  MutableImage image();

  /** Returns the length in seconds, or 0 until that is known. */
  double duration();

  /** Returns the seconds from the video's start. */
  double position();

  /** Returns whether it has reached its end and does not loop, or has failed or been closed. */
  boolean hasEnded();

  /** Returns why it cannot be played, once that is known. */
  Optional<String> failure();

  /** Returns whether it is paused. */
  boolean isPaused();

  /** Holds the picture and the sound, or lets them go on, and returns this player. */
  VideoPlayer setPaused(boolean paused);

  /** Sets whether it starts again at its end, and returns this player. */
  VideoPlayer setLooping(boolean looping);

  /** Jumps to a time, or to the end if that is past it. */
  void seek(double seconds);

  /**
   * Waits, for up to a minute, until the image shows the present position or the player has failed.
   * It is for tests and headless runs, whose frames outrun any decoder.
   */
  void awaitPicture();

  /** Stops decoding. The image keeps its last picture. */
  @Override
  void close();
}
