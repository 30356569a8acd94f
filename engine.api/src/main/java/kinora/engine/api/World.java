package kinora.engine.api;

import kinora.engine.api.input.Input;
import kinora.engine.api.internal.hosting.RestartFlag;
import kinora.engine.api.scene.Node;

/**
 * A game: its extent, its rules and its picture.
 *
 * <p>Each display frame calls {@link #beforeSteps}, {@link #update} once for each step, {@link
 * #afterSteps} and {@link #root}, in that order and on one thread. Whatever they throw leaves the
 * loop as the same object. A world that is {@link AutoCloseable} is closed on that thread before
 * its replacement is built, and at exit. Only if the JVM exits while that thread cannot go on, as
 * when a step calls {@link System#exit}, does another thread close it.
 */
public interface World {
  /**
   * Returns the extent of the scene in model units, centred on the origin with y up. It may change
   * at any step; the picture and the pointers follow.
   */
  Bounds bounds();

  /**
   * Advances the game by one step. This is the only place where game state should change.
   *
   * <p>A frame's time is spent as whole steps of exactly {@code 1.0 / tickRate} and then one step
   * of the remainder, which may be 0. Write rules in terms of {@code dt}, never by counting steps,
   * unless the game has chosen fixed stepping, in which every step is equal and a frame may have
   * none.
   *
   * @param dt the seconds to simulate, from 0 to one whole step
   * @param input the input of this step; no other step sees its presses and releases
   */
  void update(double dt, Input input);

  /** Returns the scene to draw. It must change no state: a minimised window does not call it. */
  Node root();

  /** Called once a frame before its first step, after the {@link Inbox} has been drained. */
  default void beforeSteps() {}

  /** Called once a frame after its last step, for presentation. A restart skips it. */
  default void afterSteps() {}

  /**
   * Discards the running world and the rest of its frame, and has the game's builder make another.
   * The last picture stays up meanwhile, the time that it takes is not simulated, and held keys
   * stay down with no fresh press.
   *
   * @throws Restart always; the restart happens even if the game catches it
   */
  static void restart() {
    RestartFlag.ofThisThread().raise();
    throw new Restart();
  }
}
