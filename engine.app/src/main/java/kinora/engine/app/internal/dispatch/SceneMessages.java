package kinora.engine.app.internal.dispatch;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import kinora.engine.api.Registration;
import kinora.engine.app.message.Commands;
import kinora.engine.app.message.Events;

/** One scene's use of the mail. */
public final class SceneMessages implements Events, Commands, AutoCloseable {
  final Set<Receiver<?>> receivers = new HashSet<>();
  private final MessageQueues mail;
  private boolean open = true;

  public SceneMessages(MessageQueues mail) {
    this.mail = mail;
  }

  boolean isOpen() {
    return open;
  }

  @Override
  public void emit(Object event) {
    mail.emit(event);
  }

  @Override
  public <E> Registration on(Class<E> type, Consumer<? super E> listener) {
    return new Receiver<>(this, mail.listeners, type, listener);
  }

  @Override
  public void submit(Object command) {
    mail.submit(command, this);
  }

  @Override
  public <C> Registration handle(Class<C> type, Consumer<? super C> handler) {
    return new Receiver<>(this, mail.handlers, type, handler);
  }

  @Override
  public void close() {
    open = false;
    List.copyOf(receivers).forEach(Receiver::remove);
  }
}
