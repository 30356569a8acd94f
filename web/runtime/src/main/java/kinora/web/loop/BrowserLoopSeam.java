package kinora.web.loop;

import kinora.engine.loop.internal.launch.GameRun;
import kinora.engine.loop.internal.platform.LoopPlatform;
import kinora.web.link.Replaces;
import kinora.web.page.Frames;

@Replaces("kinora.engine.loop.internal.LoopSeam")
final class BrowserLoopSeam {
  public static final LoopPlatform PLATFORM = new BrowserLoop();

  private BrowserLoopSeam() {}

  public static int drive(GameRun run) {
    Frames.whenFree(new RunDriver(run)::start);
    return 0;
  }
}
