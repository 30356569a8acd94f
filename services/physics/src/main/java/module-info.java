import org.jspecify.annotations.NullMarked;

/**
 * Rigid bodies for the entities of an ECS, simulated by dyn4j.
 *
 * @provides kinora.engine.api.backend.Service
 */
@NullMarked
module kinora.services.physics {
  requires static transitive org.jspecify;
  requires transitive kinora.engine.api;
  requires transitive kinora.engine.ecs;
  requires org.dyn4j;

  exports kinora.services.physics;

  provides kinora.engine.api.backend.Service with
      kinora.services.physics.internal.simulation.Simulations;
}
