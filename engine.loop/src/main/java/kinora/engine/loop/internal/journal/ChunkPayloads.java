package kinora.engine.loop.internal.journal;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.World;
import kinora.engine.core.hash.CanonicalWrite;
import kinora.engine.core.hash.Digest;
import kinora.engine.core.time.CatchUp;
import kinora.engine.loop.Fit;
import kinora.engine.loop.internal.hook.Advance;
import kinora.engine.loop.internal.latch.EventCodes;
import kinora.engine.loop.internal.latch.GrowingBuffer;
import kinora.engine.loop.internal.settings.RunConditions;
import kinora.engine.loop.internal.settings.Stepping;

/**
 * Writes and reads the payloads of chunks. Reading throws {@link IllegalArgumentException} or
 * {@link java.nio.BufferUnderflowException} at nonsense.
 */
final class ChunkPayloads {
  private static final Advance[] ADVANCES = Advance.values();
  private static final byte[] NO_HASH = {};

  /** More steps than this in one frame are taken for damage, which must not hang a replay. */
  private static final double MOST_STEPS = 1e6;

  private ChunkPayloads() {}

  static void putConditions(GrowingBuffer out, RunConditions conditions) {
    Stepping stepping = conditions.stepping();
    CatchUp catchUp = stepping.catchUp();
    out.putText(conditions.game());
    out.room(64)
        .putDouble(stepping.tickRate())
        .putDouble(stepping.maxFrameTime())
        .put(EventCodes.flag(stepping.fixed()))
        .putInt(catchUp == null ? 0 : catchUp.maxStepsPerFrame())
        .putInt(catchUp == null ? 0 : catchUp.maxDebtSteps())
        .put(EventCodes.code(conditions.fit()))
        .putDouble(conditions.deadZone())
        .putLong(conditions.seed())
        .put(EventCodes.flag(conditions.headless()))
        .putInt(conditions.width())
        .putInt(conditions.height());
    conditions.arguments().forEach(out::putText);
  }

  static String getRelease(ByteBuffer in) {
    String release = GrowingBuffer.getText(in);
    if (!release.matches("[\\w.+-]{1,40}")) {
      throw new IllegalArgumentException("its header names no release");
    }
    return release;
  }

  static RunConditions getConditions(ByteBuffer in) {
    String game = GrowingBuffer.getText(in);
    double tickRate = in.getDouble();
    double maxFrameTime = in.getDouble();
    boolean fixed = in.get() != 0;
    int budget = in.getInt();
    int debt = in.getInt();
    var stepping =
        new Stepping(tickRate, maxFrameTime, fixed, budget == 0 ? null : CatchUp.of(budget, debt));
    Fit fit = EventCodes.member(in, Fit.values());
    double deadZone = in.getDouble();
    long seed = in.getLong();
    boolean headless = in.get() != 0;
    int width = in.getInt();
    int height = in.getInt();
    List<String> arguments = new ArrayList<>();
    while (in.hasRemaining()) {
      arguments.add(GrowingBuffer.getText(in));
    }
    return new RunConditions(
        game, stepping, fit, deadZone, seed, arguments, headless, width, height);
  }

  static void putFrame(GrowingBuffer out, FrameStart frame) {
    out.room(Double.BYTES + 1 + frame.events.remaining())
        .putDouble(frame.seconds)
        .put(EventCodes.code(frame.advance))
        .put(frame.events.duplicate());
  }

  static void getFrame(ByteBuffer in, Stepping stepping, FrameStart frame) {
    double seconds = in.getDouble();
    if (!(seconds >= 0
        && seconds <= stepping.maxFrameTime()
        && seconds * stepping.tickRate() <= MOST_STEPS)) {
      throw new IllegalArgumentException("a frame lasts " + seconds + " seconds");
    }
    frame.seconds = seconds;
    frame.advance = EventCodes.member(in, ADVANCES);
    frame.events = in;
  }

  static void putArrivals(GrowingBuffer out, List<InboxArrival> arrivals) {
    for (InboxArrival arrival : arrivals) {
      out.room(1 + Integer.BYTES).put(EventCodes.code(arrival.kind())).putInt(arrival.id());
      out.putText(arrival.name());
      out.putArray(arrival.message());
    }
  }

  static void getArrivals(ByteBuffer in, List<InboxArrival> arrivals) {
    while (in.hasRemaining()) {
      InboxArrival.Kind kind = EventCodes.member(in, InboxArrival.Kind.values());
      arrivals.add(
          new InboxArrival(
              kind, in.getInt(), GrowingBuffer.getText(in), GrowingBuffer.getArray(in)));
    }
  }

  /** Returns the hash of a world's state, or no bytes if it supplies none. */
  static byte[] hash(World world) {
    return world instanceof CanonicalWrite state ? Digest.of(state).toByteArray() : NO_HASH;
  }
}
