package kinora.engine.app.message;

import java.util.function.Consumer;
import kinora.engine.api.Registration;
import kinora.engine.app.internal.dispatch.SceneMessages;

/**
 * Requests to change the game, as its own records. Rules, scripts and choreography submit them, and
 * they are applied in order after each step's events, in every mode.
 */
public sealed interface Commands permits SceneMessages {
  /**
   * Queues a command. One that a handler submits waits for the next step. If nothing handles it,
   * the step throws {@link IllegalStateException}, unless this scene has left by then.
   */
  void submit(Object command);

  /** Applies the commands of a type and its subtypes. Only the latest handler that fits runs. */
  <C> Registration handle(Class<C> type, Consumer<? super C> handler);
}
