package kinora.engine.app.internal.dispatch;

import static java.util.Objects.requireNonNull;

import java.util.function.Consumer;
import kinora.engine.api.Registration;

/** A listener or a handler, which receives until it is removed or its scene leaves. */
final class Receiver<T> implements Registration {
  final Class<T> type;
  final long order;
  private final SceneMessages owner;
  private final Receivers home;
  private final Consumer<? super T> consumer;
  private boolean active;

  Receiver(SceneMessages owner, Receivers home, Class<T> type, Consumer<? super T> consumer) {
    this.owner = owner;
    this.home = home;
    this.type = requireNonNull(type, "type");
    this.consumer = requireNonNull(consumer, "the listener or handler");
    order = home.nextOrder();
    active = owner.isOpen();
    if (active) {
      home.add(this);
      owner.receivers.add(this);
    }
  }

  /** Delivers a message of this type, unless an earlier receiver of it has removed this one. */
  void deliver(Object message) {
    if (active) {
      consumer.accept(type.cast(message));
    }
  }

  @Override
  public void remove() {
    active = false;
    home.remove(this);
    owner.receivers.remove(this);
  }
}
