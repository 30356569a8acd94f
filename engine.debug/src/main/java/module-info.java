import org.jspecify.annotations.NullMarked;

/** Debugging aids, for kinora:run and -DgameDebug builds. */
@NullMarked
module kinora.engine.debug {
  requires static transitive org.jspecify;
  requires kinora.engine.loop;

  provides kinora.engine.loop.internal.hook.FrameHook with
      kinora.engine.debug.internal.DebugHook;
}
