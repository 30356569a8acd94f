package kinora.services.physics.internal.simulation;

import kinora.engine.api.Host;
import kinora.engine.api.backend.Service;
import kinora.engine.ecs.Ecs;
import kinora.services.physics.Physics;
import kinora.services.physics.PhysicsConfig;
import kinora.services.physics.Simulation;
import org.jspecify.annotations.Nullable;

/** The physics service. A simulation holds nothing that needs closing, and goes with its ECS. */
public final class Simulations implements Physics, Service {
  private @Nullable Host host;

  @Override
  public void start(Host host) {
    this.host = host;
  }

  @Override
  public Simulation simulate(Ecs ecs, PhysicsConfig config) {
    var simulation = new EcsSimulation(ecs.entities(), config);
    ecs.addColliderOutlines(new BodyOutlines(simulation.world));
    if (host != null) {
      host.inspector().watch("physics bodies", simulation.world::size);
    }
    return simulation;
  }
}
