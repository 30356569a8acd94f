package kinora.engine.loop.internal.journal;

import java.nio.ByteBuffer;
import kinora.engine.loop.internal.hook.Advance;

/** What a frame starts from. One instance is reused for a whole run. */
public final class FrameStart {
  /** The seconds that passed, after clamping. */
  public double seconds;

  public Advance advance = Advance.ELAPSED;

  /** The events since the last frame, as the remaining bytes. */
  public ByteBuffer events = ByteBuffer.allocate(0);
}
