package kinora.engine.app.internal.clock;

import static java.util.Objects.requireNonNull;

import java.util.function.Consumer;
import kinora.engine.app.mode.ModeChanged;
import kinora.engine.app.mode.ModeGraph;
import kinora.engine.app.mode.Modes;

/** Follows a graph of modes. */
public final class ModeMachine implements Modes {
  private final ModeGraph graph;
  private final Consumer<Object> events;
  private Enum<?> current;

  public ModeMachine(ModeGraph graph, Consumer<Object> events) {
    this.graph = graph;
    this.events = events;
    current = graph.first();
  }

  @Override
  public Enum<?> current() {
    return current;
  }

  @Override
  public boolean isSimulating() {
    return graph.simulates(current);
  }

  @Override
  public void enter(Enum<?> mode) {
    if (is(requireNonNull(mode, "mode"))) {
      return;
    }
    if (!graph.allows(current, mode)) {
      throw new IllegalStateException(
          "The mode cannot change from %1$s to %2$s; declare it with ModeGraph.allow(%1$s, %2$s)"
              .formatted(current, mode));
    }
    events.accept(new ModeChanged(current, mode));
    current = mode;
  }
}
