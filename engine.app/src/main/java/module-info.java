import org.jspecify.annotations.NullMarked;

/** The application layer: scenes, modes, intents, events, saves and choreography. */
@NullMarked
module kinora.engine.app {
  requires static transitive org.jspecify;
  requires transitive kinora.engine.assets;
  requires transitive kinora.engine.ecs;
  requires transitive kinora.engine.loop;

  exports kinora.engine.app;
  exports kinora.engine.app.analytics;
  exports kinora.engine.app.choreography;
  exports kinora.engine.app.effects;
  exports kinora.engine.app.intent;
  exports kinora.engine.app.message;
  exports kinora.engine.app.mode;
  exports kinora.engine.app.portal;
  exports kinora.engine.app.save;
  exports kinora.engine.app.ui;
}
