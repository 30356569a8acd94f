package kinora.engine.app;

import java.util.function.Function;
import kinora.engine.api.scene.Color;
import kinora.engine.app.internal.scene.SceneRequests;

/**
 * The stack of scenes. A change takes effect between steps, in the order of the requests.
 *
 * <pre>{@code
 * context.scenes().push(PauseMenu::new);
 * context.scenes().fade(0.5).reset(next -> new Level(next, 2));
 * }</pre>
 */
public sealed interface Scenes permits SceneRequests {
  /** Puts a scene over the top one, which stands still and stays in sight. */
  void push(Function<? super Context, ? extends Scene> scene);

  /** Takes the top scene off. Taking off the last one quits. */
  void pop();

  /** Takes the top scene off and puts another in its place. */
  void replace(Function<? super Context, ? extends Scene> scene);

  /** Takes every scene off and starts again from one. */
  void reset(Function<? super Context, ? extends Scene> scene);

  /** As {@link #fade(double, Color)}, through black. */
  default Scenes fade(double seconds) {
    return fade(seconds, Color.BLACK);
  }

  /**
   * Returns this stack with changes that fade out to a colour, take effect, and fade in, in so many
   * real seconds altogether. While it fades out the scene gets no input, and a further fading
   * change is dropped, so a rule may ask for one in every step.
   */
  Scenes fade(double seconds, Color color);

  /** Returns whether a fade is under way. */
  boolean isFading();

  /** Returns how many scenes are on the stack. */
  int depth();
}
