package kinora.services.gamepad.internal;

import java.util.Queue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import kinora.engine.api.Host;
import kinora.engine.api.internal.desktop.Daemons;
import kinora.engine.api.internal.hosting.GamepadService;

/**
 * Gamepads through SDL, which gets a thread of its own. Its search for devices then holds up no
 * frame, a press between two frames is heard, and a rumble ends on time while the game is busy.
 */
public final class SdlGamepads implements GamepadService {
  private static final long READ_MILLIS = 4;

  /** The time between looks while there is no pad. */
  private static final long SEARCH_MILLIS = 100;

  /** How long a driver that hangs may keep a game from ending. */
  private static final long CLOSING_SECONDS = 5;

  private final Queue<Consumer<GamepadEvents>> changes = new ConcurrentLinkedQueue<>();
  private final BlockingQueue<Consumer<SdlPadList>> orders = new LinkedBlockingQueue<>();
  private CompletableFuture<Boolean> ended = CompletableFuture.completedFuture(true);
  private volatile boolean closing;

  /** Called by {@link java.util.ServiceLoader}. It loads nothing. */
  public SdlGamepads() {}

  @Override
  public void start(Host host) {
    // Here, so that two threads do not initialise LWJGL's classes at once.
    Sdl.loadLwjgl();
    ended = new CompletableFuture<>();
    Daemons.start("kinora-gamepads", this::run);
  }

  @Override
  public void poll(GamepadEvents events) {
    for (var change = changes.poll(); change != null; change = changes.poll()) {
      change.accept(events);
    }
  }

  @Override
  public void rumble(int id, double strong, double weak, double seconds) {
    // Where SDL could not start, nobody takes orders.
    if (!ended.isDone()) {
      orders.add(pads -> pads.rumble(id, strong, weak, seconds));
    }
  }

  /** Waits until the motors have stopped, even on a thread that has been interrupted. */
  @Override
  public void close() {
    closing = true;
    orders.add(pads -> {});
    ended.completeOnTimeout(false, CLOSING_SECONDS, TimeUnit.SECONDS).join();
  }

  private void run() {
    try (var pads = new SdlPadList(changes::add)) {
      while (!closing) {
        pads.update();
        long wait = pads.isEmpty() ? SEARCH_MILLIS : READ_MILLIS;
        var order = orders.poll(wait, TimeUnit.MILLISECONDS);
        for (; order != null; order = orders.poll()) {
          order.accept(pads);
        }
      }
    } catch (InterruptedException | RuntimeException | LinkageError e) {
      System.getLogger("kinora.gamepad")
          .log(System.Logger.Level.INFO, "Playing without gamepads: " + e);
    } finally {
      ended.complete(true);
    }
  }
}
