package kinora.engine.app.internal.dispatch;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import kinora.engine.api.Registration;
import kinora.engine.app.message.Commands;
import kinora.engine.app.message.Events;

/** One scene's use of the app's events and commands. */
public final class SceneMessages implements Events, Commands, AutoCloseable {
  final Set<Registration> receivers = new HashSet<>();
  private final MessageQueues queues;
  private boolean open = true;

  public SceneMessages(MessageQueues queues) {
    this.queues = queues;
  }

  boolean isOpen() {
    return open;
  }

  @Override
  public void emit(Object event) {
    queues.emit(event);
  }

  @Override
  public <E> Registration on(Class<E> type, Consumer<? super E> listener) {
    return queues.listeners.add(this, type, listener);
  }

  @Override
  public void submit(Object command) {
    queues.submit(command, this);
  }

  @Override
  public <C> Registration handle(Class<C> type, Consumer<? super C> handler) {
    return queues.handlers.add(this, type, handler);
  }

  @Override
  public void close() {
    open = false;
    List.copyOf(receivers).forEach(Registration::remove);
  }
}
