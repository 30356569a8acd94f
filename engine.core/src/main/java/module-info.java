import org.jspecify.annotations.NullMarked;

/**
 * Deterministic building blocks, with no I/O, clocks, threads or graphics. The game supplies time,
 * seeds, units and state, and the same inputs give the same bits on every JVM.
 */
@NullMarked
module kinora.engine.core {
  requires static transitive org.jspecify;
  requires transitive kinora.engine.api;
  requires transitive org.joml;
  requires org.apache.commons.codec;

  exports kinora.engine.core.animation;
  exports kinora.engine.core.collision;
  exports kinora.engine.core.grid;
  exports kinora.engine.core.hash;
  exports kinora.engine.core.math;
  exports kinora.engine.core.path;
  exports kinora.engine.core.random;
  exports kinora.engine.core.time;
  exports kinora.engine.core.internal.animation to
      kinora.engine.assets;
}
