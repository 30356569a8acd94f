import org.jspecify.annotations.NullMarked;

/** Entities, systems and keyed projections. Start at {@link kinora.engine.ecs.Ecs}. */
@NullMarked
module kinora.engine.ecs {
  requires static transitive org.jspecify;
  requires transitive kinora.engine.api;
  requires transitive kinora.engine.core;

  exports kinora.engine.ecs;
  exports kinora.engine.ecs.draw;
  exports kinora.engine.ecs.entity;
  exports kinora.engine.ecs.projection;
  exports kinora.engine.ecs.internal.motion to
      kinora.engine.app;
  exports kinora.engine.ecs.internal.store to
      kinora.services.physics;

  uses kinora.engine.api.backend.Backend;
}
