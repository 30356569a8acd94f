import org.jspecify.annotations.NullMarked;

/** Asset sources and decoders. */
@NullMarked
module kinora.engine.assets {
  requires static transitive org.jspecify;
  requires transitive kinora.engine.api;
  requires transitive kinora.engine.core;
  requires com.fasterxml.jackson.core;
  requires java.desktop;

  exports kinora.engine.assets;
  exports kinora.engine.assets.atlas;
  exports kinora.engine.assets.data;
  exports kinora.engine.assets.map;
  exports kinora.engine.assets.svg;
  exports kinora.engine.assets.internal.library to
      kinora.engine.app,
      kinora.engine.debug,
      kinora.engine.loop;
  exports kinora.engine.assets.internal.data to
      kinora.engine.app;
  exports kinora.engine.assets.internal.record to
      kinora.engine.app;
}
