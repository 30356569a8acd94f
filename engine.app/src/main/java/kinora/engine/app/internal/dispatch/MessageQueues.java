package kinora.engine.app.internal.dispatch;

import static java.util.Objects.requireNonNull;

import java.util.ArrayDeque;
import java.util.Queue;

/** The app's queues of events and commands, and those who receive them. */
public final class MessageQueues {
  private final Queue<Object> events = new ArrayDeque<>();
  private final Queue<Order> commands = new ArrayDeque<>();
  final Receivers listeners = new Receivers();
  final Receivers handlers = new Receivers();

  private record Order(Object command, SceneMessages sender) {}

  public void emit(Object event) {
    events.add(requireNonNull(event, "event"));
  }

  void submit(Object command, SceneMessages sender) {
    commands.add(new Order(requireNonNull(command, "command"), sender));
  }

  /** Delivers the events that are queued now. */
  public void dispatchEvents() {
    for (int left = events.size(); left > 0; left--) {
      Object event = events.remove();
      for (Receivers.Receiver<?> listener : listeners.all(event)) {
        listener.deliver(event);
      }
    }
  }

  /** Applies the commands that are queued now. */
  public void applyCommands() {
    for (int left = commands.size(); left > 0; left--) {
      Order order = commands.remove();
      Receivers.Receiver<?> handler = handlers.latest(order.command);
      if (handler != null) {
        handler.deliver(order.command);
      } else if (order.sender.isOpen()) {
        throw new IllegalStateException(
            "Nothing handles the command %s; call commands().handle(%s.class, ...)"
                .formatted(order.command, order.command.getClass().getSimpleName()));
      }
    }
  }
}
