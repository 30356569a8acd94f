package kinora.engine.ecs.internal;

import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.input.Input;
import kinora.engine.api.scene.Node;
import kinora.engine.ecs.Ecs;

/** Runs an {@link Ecs} as the world of a game. Recordings store this class's name. */
public record EcsWorld(Ecs ecs, Host host, Bounds bounds, Node root) implements World {
  public EcsWorld {
    if (host.inspector().isEnabled()) {
      ecs.setTiming(true);
      host.inspector().watch("ecs", ecs::describe);
    }
  }

  @Override
  public void beforeSteps() {
    ecs.beginFrame(host.frameSeconds());
  }

  @Override
  public void update(double dt, Input input) {
    ecs.entities().setResource(Ecs.INPUT, input);
    ecs.step(dt);
  }

  @Override
  public void afterSteps() {
    ecs.endFrame();
    if (host.inspector().isEnabled()) {
      ecs.systemTimes().forEach(host.inspector()::timing);
    }
  }
}
