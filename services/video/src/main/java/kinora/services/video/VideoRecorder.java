package kinora.services.video;

import java.util.Optional;
import java.util.function.Consumer;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Rect;
import kinora.services.video.internal.ffmpeg.FfmpegRecorder;

/** A video that is being written at a fixed frame rate. */
public sealed interface VideoRecorder permits FfmpegRecorder {
  /**
   * Records a part of a scene, on black, for the length of this frame. Call it once a frame from
   * {@code afterSteps}. It draws the scene again whenever a picture is due. When the encoder falls
   * behind, a game in a window repeats a picture rather than wait; a headless one loses none.
   */
  void capture(Node scene, Rect area);

  /** Adds exactly one picture, which must have the recording's size. It waits for the encoder. */
  void add(Image picture);

  /** Returns the seconds recorded so far. */
  double duration();

  /**
   * Ends the recording. A recording that is not finished by the exit is finished then.
   *
   * @param callback called before a frame's steps, with nothing once the file is complete, or else
   *     with why it could not be written
   * @throws IllegalStateException if it has been finished
   */
  void finish(Consumer<? super Optional<String>> callback);
}
