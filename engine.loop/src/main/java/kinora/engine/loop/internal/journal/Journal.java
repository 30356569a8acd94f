package kinora.engine.loop.internal.journal;

import java.util.List;
import java.util.function.Supplier;
import kinora.engine.api.World;
import org.jspecify.annotations.Nullable;

/**
 * Everything from outside passes through here on its way to the game. A live run lets it pass, a
 * recorder writes it down, and a playback puts what was written in its place.
 */
public interface Journal extends AutoCloseable {
  /** The journal of a run that is neither recorded nor replayed. */
  Journal LIVE = new Journal() {};

  /** Returns whether the live input is replaced. */
  default boolean isPlayback() {
    return false;
  }

  /** Follows the building of each world. */
  default void built(World world) {}

  /** Starts a frame, and returns false if there are no more. */
  default boolean begin(FrameStart frame) {
    return true;
  }

  /** Passes the frame's inbox, once a frame. */
  default void arrivals(List<InboxArrival> arrivals) {}

  /** Passes a read of outside state. */
  default byte[] read(String name, Supplier<byte[]> source) {
    return source.get();
  }

  /**
   * Passes a part of a message that the game looks at, at any time and on any thread. Returns null
   * only within {@link Playback#draw}, for a part that the recording lacks.
   */
  default byte @Nullable [] part(String name, Supplier<byte[]> source) {
    return source.get();
  }

  /** Passes a reading of real time, in nanoseconds. */
  default long clock() {
    return System.nanoTime();
  }

  /** Ends a frame. */
  default void end(World world, boolean restarted) {}

  /** Notes that the run is ending because of a failure. */
  default void failed() {}

  /** Comes before the world and its services are closed for good. */
  default void leave() {}

  /** Returns the exception for a game that does not do what the journal expects of it. */
  default RuntimeException differs(String how) {
    return new IllegalStateException(how);
  }

  @Override
  default void close() {}
}
