package kinora.engine.app.message;

import java.util.function.Consumer;
import kinora.engine.api.Registration;
import kinora.engine.app.internal.dispatch.SceneMessages;

/**
 * Facts, as the game's own records. They are queued, and dispatched in order near the end of each
 * step, in every mode and to every scene on the stack.
 */
public sealed interface Events permits SceneMessages {
  /** Queues an event. One that is emitted during dispatch waits for the next step. */
  void emit(Object event);

  /**
   * Subscribes to the events of a type and its subtypes. Listeners run in order of subscription.
   */
  <E> Registration on(Class<E> type, Consumer<? super E> listener);
}
