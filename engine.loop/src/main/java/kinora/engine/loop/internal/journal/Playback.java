package kinora.engine.loop.internal.journal;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import kinora.engine.api.World;
import kinora.engine.loop.ReplayException;
import kinora.engine.loop.internal.latch.GrowingBuffer;
import kinora.engine.loop.internal.platform.LoopPlatform;
import org.jspecify.annotations.Nullable;

/** Feeds a game from a recording, and throws at the first thing that the game does differently. */
public final class Playback implements Journal {
  private final LoopPlatform platform;
  private final RecordingSummary summary;
  private final ChunkReader reader;
  private final PartLookahead parts = new PartLookahead();
  private long frame;
  private boolean ended;
  private boolean leaving;

  /** Kept so that a difference ends the replay even if the code that met it caught it. */
  private @Nullable ReplayException difference;

  /** Whether the calling thread is inside {@link #draw}. */
  @SuppressWarnings("ThreadLocalUsage") // Each replay has its own, and removes what it sets.
  private final ThreadLocal<@Nullable Boolean> drawing = new ThreadLocal<>();

  private boolean pictureLacksPart;

  /** Opens a recording that has been checked, for the game with the given id. */
  public Playback(LoopPlatform platform, RecordingSummary summary, String game) {
    this.platform = platform;
    this.summary = summary;
    if (!summary.conditions().game().equals(game)) {
      throw otherGame(summary.conditions().game(), game);
    }
    reader = new ChunkReader(platform, summary.file());
  }

  @Override
  public boolean isPlayback() {
    return true;
  }

  @Override
  public void built(World world) {
    ByteBuffer in = expect(ChunkKind.BUILT);
    // Games with neither id nor title are told apart by the class of their first world.
    if (in != null && frame == 0 && summary.conditions().game().isEmpty()) {
      String recorded = GrowingBuffer.getText(in);
      // Release 0.1.0 had the world of an ECS in another package.
      recorded =
          recorded.replace("kinora.engine.ecs.EcsWorld", "kinora.engine.ecs.internal.EcsWorld");
      if (!recorded.equals(world.getClass().getName())) {
        throw otherGame(recorded, world.getClass().getName());
      }
    }
  }

  @Override
  public boolean begin(FrameStart next) {

    ByteBuffer in = frame == summary.frames() ? null : expect(ChunkKind.FRAME);
    if (in == null) {
      return false;
    }
    frame++;
    ChunkPayloads.getFrame(in, summary.conditions().stepping(), next);
    return true;
  }

  @Override
  public void arrivals(List<InboxArrival> arrivals) {
    arrivals.clear();
    ChunkPayloads.getArrivals(require(ChunkKind.INBOX), arrivals);
  }

  @Override
  public byte[] read(String name, Supplier<byte[]> source) {
    ByteBuffer in = require(ChunkKind.READ);
    String recorded = GrowingBuffer.getText(in);
    if (!recorded.equals(name)) {
      throw differs("the game reads " + quoted(name) + ", but it read " + quoted(recorded));
    }
    return GrowingBuffer.getArray(in);
  }

  @Override
  public byte @Nullable [] part(String name, Supplier<byte[]> source) {
    byte[] bytes = parts.take(name);
    if (bytes == null && drawing.get() != null) {
      pictureLacksPart = true;
      return null;
    }
    if (bytes == null && summary.cutShort()) {
      throw new OutOfRecording();
    }
    if (bytes == null) {
      throw differs("the game reads " + quoted(name) + ", but it never did");
    }
    return bytes;
  }

  /**
   * Returns the game's picture, or the blank if the game fails to draw without a missing part. A
   * replay may draw what the recorded run never did, and that is no difference in the run.
   */
  public <T> T draw(Supplier<T> picture, Supplier<T> blank) {
    drawing.set(true);
    pictureLacksPart = false;
    try {
      return picture.get();
    } catch (RuntimeException e) {
      if (!pictureLacksPart) {
        throw e;
      }
      return blank.get();
    } finally {
      drawing.remove();
    }
  }

  /** A recording that has run out, or is of format 1, has no readings to give. */
  @Override
  public long clock() {
    ByteBuffer in = summary.format() == 1 ? null : expect(ChunkKind.CLOCK);
    return in == null ? System.nanoTime() : in.getLong();
  }

  @Override
  public void end(World world, boolean restarted) {
    if (difference != null) {
      throw difference;
    }
    ByteBuffer in = expect(ChunkKind.FRAME_END);
    if (in == null) {
      return;
    }
    if (restarted != (in.get() != 0)) {
      throw differs(restarted ? "the game restarts, but it did not" : "the game does not restart");
    }
    byte[] recorded = GrowingBuffer.getArray(in);
    if (recorded.length > 0) {
      byte[] hash = ChunkPayloads.hash(world);
      if (!Arrays.equals(hash, recorded)) {
        throw differs("the state hash is " + brief(hash) + ", but it was " + brief(recorded));
      }
    }
  }

  /** What the recorded game read as it closed lies after the last frame, and is out of reach. */
  @Override
  public void leave() {
    leaving = true;
    ended |= frame < summary.frames();
  }

  @Override
  public ReplayException differs(String how) {
    String when =
        frame == 0 ? "before its first frame, so it may be from another game" : "at frame " + frame;
    String releases =
        summary.isFromOtherRelease()
            ? ". It was recorded with Kinora %s and this is %s; the changelog says which games run differently"
                .formatted(summary.release(), ChunkKind.RELEASE)
            : "";
    difference =
        new ReplayException(
            "The replay of " + summary.file() + " differs " + when + ": " + how + releases, frame);
    return difference;
  }

  @Override
  public void close() {
    try (parts) {
      reader.close();
    }
  }

  private ByteBuffer require(ChunkKind kind) {
    ByteBuffer in = expect(kind);
    if (in == null) {
      throw new OutOfRecording();
    }
    return in;
  }

  /** Returns the payload of the next chunk, which must be of this kind, or null at the end. */
  private @Nullable ByteBuffer expect(ChunkKind kind) {
    ChunkKind found = ended ? null : reader.next();
    while (found == ChunkKind.CONDITIONS || found == ChunkKind.PART) {
      found = reader.next();
    }
    // A frame that starts after the last whole one is where the run was cut off.
    if (found == null || found == ChunkKind.END || (leaving && found == ChunkKind.FRAME)) {
      ended = true;
      return null;
    }
    if (found != kind) {
      throw differs("the game " + kind.action + " where the recording " + found.action);
    }
    return reader.payload();
  }

  private ReplayException otherGame(String recorded, String game) {
    return new ReplayException(
        "The recording %s is from another game: %s, not %s"
            .formatted(summary.file(), named(recorded), named(game)),
        null);
  }

  private static String named(String game) {
    return game.isEmpty() ? "one with no title" : quoted(game);
  }

  private static String quoted(String text) {
    return '"' + text.replaceAll("\\p{Cc}", "?") + '"';
  }

  private static String brief(byte[] hash) {
    return hash.length == 0
        ? "missing"
        : HexFormat.of().formatHex(hash, 0, Math.min(8, hash.length));
  }

  /**
   * Looks ahead in a recording for its {@link ChunkKind#PART}s. The recorded game may have read one
   * later than the replayed one does, as when it reads while drawing.
   */
  private final class PartLookahead implements AutoCloseable {
    private final Map<String, byte[]> passed = new HashMap<>();
    private @Nullable ChunkReader ahead;
    private boolean exhausted;

    /** Returns a part, once, or null if the recording lacks it. */
    synchronized byte @Nullable [] take(String name) {
      while (!exhausted && !passed.containsKey(name)) {
        if (ahead == null) {
          ahead = new ChunkReader(platform, summary.file());
        }
        ChunkKind kind = ahead.next();
        exhausted = kind == null || kind == ChunkKind.END;
        if (kind == ChunkKind.PART) {
          ByteBuffer in = ahead.payload();
          passed.put(GrowingBuffer.getText(in), GrowingBuffer.getArray(in));
        }
      }
      return passed.remove(name);
    }

    @Override
    public synchronized void close() {
      exhausted = true;
      if (ahead != null) {
        ahead.close();
      }
    }
  }
}
