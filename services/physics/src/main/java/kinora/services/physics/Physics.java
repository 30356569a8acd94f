package kinora.services.physics;

import kinora.engine.ecs.Ecs;
import kinora.services.physics.internal.simulation.Simulations;

/** Rigid-body physics, from {@code host.service(Physics.class)}. */
public sealed interface Physics permits Simulations {
  /**
   * Makes a simulation of the entities that have both a {@link RigidBody} and a {@code Transform}.
   * It stands still until it is given time: see {@link Simulation#step}.
   */
  Simulation simulate(Ecs ecs, PhysicsConfig config);
}
