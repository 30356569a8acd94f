package kinora.web.loop;

import java.util.function.BooleanSupplier;
import kinora.engine.debug.internal.platform.DebugPlatform;
import kinora.web.link.Replaces;
import org.teavm.jso.JSBody;

@Replaces("kinora.engine.debug.internal.DebugSeam")
final class BrowserDebugSeam implements DebugPlatform {
  static final DebugPlatform PLATFORM = new BrowserDebugSeam();

  private BrowserDebugSeam() {}

  /** The only task watches files, and a page's files never change. */
  @Override
  public Runnable repeat(long pauseMillis, BooleanSupplier task) {
    return () -> {};
  }

  @Override
  public long heapBytes() {
    return (long) usedHeap();
  }

  @JSBody(script = "return performance.memory ? performance.memory.usedJSHeapSize : 0;")
  private static native double usedHeap();
}
