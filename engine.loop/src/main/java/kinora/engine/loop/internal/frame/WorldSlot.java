package kinora.engine.loop.internal.frame;

import java.util.Objects;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.LongSupplier;
import kinora.engine.api.Host;
import kinora.engine.api.World;
import kinora.engine.api.internal.check.Throwables;
import kinora.engine.api.internal.hosting.Closer;
import kinora.engine.api.internal.hosting.RealTime;
import kinora.engine.loop.internal.host.LoopHost;
import kinora.engine.loop.internal.journal.Journal;
import kinora.engine.loop.internal.journal.OutOfRecording;
import kinora.engine.loop.internal.platform.FrameThread;
import org.jspecify.annotations.Nullable;

/** Holds a run's world from its building to its closing, which happens once and never in a step. */
public final class WorldSlot<W extends World> {
  private final Function<? super Host, ? extends W> builder;
  private final LoopHost host;
  private final Journal journal;
  private volatile @Nullable W world;
  private volatile boolean changing;
  private volatile boolean exiting;
  private volatile boolean closing;
  private volatile boolean closed;

  WorldSlot(Function<? super Host, ? extends W> builder, LoopHost host, Journal journal) {
    this.builder = builder;
    this.host = host;
    this.journal = journal;
  }

  public Class<?> builderClass() {
    return builder.getClass();
  }

  public W world() {
    if (world == null) {
      throw new IllegalStateException("The game has no world: it has been closed, or has failed");
    }
    return world;
  }

  /**
   * Builds a world and makes it the running one, as {@link FrameThread#build} does. Also returns
   * false if a replay's recording stops meanwhile.
   */
  public boolean build(BooleanSupplier stillWanted) {
    try {
      return host.thread().build(this::callBuilder, this::install, stillWanted);
    } catch (OutOfRecording e) {
      return false;
    }
  }

  /** Returns whether the session has begun to close. */
  public boolean isClosing() {
    return closing;
  }

  /** Returns whether that has got past the world and the services. */
  public boolean isClosed() {
    return closed;
  }

  /**
   * Closes the world and the services in place of a frame thread that cannot, as the JVM exits. The
   * window is left to the system.
   *
   * @param evenInAStep whether the frame thread has stopped for good, wherever it is
   * @return false if there is no world, or it is in a step
   */
  public synchronized boolean closeForExit(boolean evenInAStep) {
    exiting = true;
    if (closing || world == null || (changing && !evenInAStep)) {
      return false;
    }
    host.thread().disown();
    try (var game = new Closer()) {
      game.add(host.services);
      game.add(this::closeWorld);
      game.add(journal::leave);
    }
    return true;
  }

  /**
   * Says that the world's state may be half changed from now on. This and {@link #closeForExit}
   * each raise a flag and then read the other's, so a frame takes no lock until the JVM exits.
   */
  void beginChange() {
    changing = true;
    if (exiting) {
      synchronized (this) {
        var unused = world(); // Throws, so that a world that has just been closed takes no step.
      }
    }
  }

  void endChange() {
    changing = false;
  }

  /** Waits for {@link #closeForExit}, if that has begun, and otherwise rules it out. */
  synchronized void markClosing() {
    closing = true;
  }

  void markClosed() {
    closed = true;
  }

  void closeWorld() {
    W last = world;
    world = null;
    if (last instanceof AutoCloseable closeable) {
      try {
        closeable.close();
      } catch (OutOfRecording e) {
        // A replay that was cut short has nothing to give a world that reads as it closes.
      } catch (Exception e) {
        throw Throwables.unchanged(e);
      }
    }
  }

  private W callBuilder() {
    LongSupplier outer = RealTime.swap(journal::clock);
    try {
      return Objects.requireNonNull(builder.apply(host), "The game's builder returned no world");
    } finally {
      RealTime.swap(outer);
    }
  }

  private void install(W built) {
    world = built;
    journal.built(built);
    host.map(built.bounds());
  }
}
