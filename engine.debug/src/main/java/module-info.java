import org.jspecify.annotations.NullMarked;

/** Debugging aids, present only in a -DgameDebug build. */
@NullMarked
module kinora.engine.debug {
  requires static transitive org.jspecify;
  requires kinora.engine.loop;

  provides kinora.engine.loop.internal.hook.FrameHook with
      kinora.engine.debug.internal.DebugHook;
}
