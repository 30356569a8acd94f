package kinora.engine.loop.internal.desktop;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;

/** The wait behind {@code Headless.awaitWork}, whose own minute is too long for a test. */
class DesktopLoopTest {
  @Test
  void workThatOutlastsAWaitStillGivesItsResult() {
    var platform = new DesktopLoop();
    var work = new CompletableFuture<String>();
    assertEquals("late", platform.await(work, 0, "late"));
    work.complete("done");
    assertEquals("done", platform.await(work, 0, "late"));
  }
}
