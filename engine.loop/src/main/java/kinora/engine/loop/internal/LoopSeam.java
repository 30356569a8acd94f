package kinora.engine.loop.internal;

import kinora.engine.loop.internal.desktop.DesktopLoop;
import kinora.engine.loop.internal.launch.GameRun;
import kinora.engine.loop.internal.platform.LoopPlatform;

/** The loop's one way to the desktop. A build for the browser substitutes this class. */
public final class LoopSeam {
  public static final LoopPlatform PLATFORM = new DesktopLoop();

  private LoopSeam() {}

  /** Has a run played, and returns its exit status. A browser starts it and returns 0 at once. */
  public static int drive(GameRun run) {
    return DesktopLoop.drive(run);
  }
}
