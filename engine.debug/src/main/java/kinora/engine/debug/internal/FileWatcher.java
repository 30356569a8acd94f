package kinora.engine.debug.internal;

import java.lang.System.Logger.Level;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import kinora.engine.api.Bounds;
import kinora.engine.api.Host;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.library.Reloader;
import org.jspecify.annotations.Nullable;

/**
 * Reloads edited files, and shows over the game what could not be reloaded. It polls, because the
 * JDK's watch service takes seconds on macOS and misses changes on shared folders.
 */
final class FileWatcher implements AutoCloseable {
  private static final long POLL_MILLIS = 100;
  private static final long NOTICE_NANOS = TimeUnit.SECONDS.toNanos(5);
  private static final int MOST_LINES = 5;

  /** How long a game has to load by itself a file whose old content it holds. */
  private static final int PATIENCE_FRAMES = 10;

  private static final Color ERROR = Color.argb(0xEE8B1A1A);
  private static final Color NOTICE = Color.argb(0xEE1F3A5F);

  private record Findings(List<Reloader.Swap> swaps, List<String> errors) {}

  private final System.Logger log = System.getLogger("kinora.debug");
  private final Host host;
  private final Reloader reloader;
  private final Runnable stop;
  private volatile boolean closed;

  /** Set by the watcher's thread, which then waits until the frame thread has cleared it. */
  private volatile @Nullable Findings pending;

  private final List<Reloader.Swap> unseen = new ArrayList<>();
  private int framesUnseen;
  private List<String> errors = List.of();
  private List<String> notices = List.of();
  private long noticedAt;
  private @Nullable String fault;

  FileWatcher(Host host, Reloader reloader) {
    this.host = host;
    this.reloader = reloader;
    // A replay must see the same files from start to end.
    stop = host.isReplaying() ? () -> {} : DebugSeam.PLATFORM.repeat(POLL_MILLIS, this::poll);
  }

  /** Returns whether to go on polling. */
  private boolean poll() {
    if (pending != null) {
      return true;
    }
    try {
      List<Reloader.Swap> swaps = reloader.poll();
      if (!swaps.isEmpty() || !reloader.errors().equals(errors)) {
        pending = new Findings(swaps, reloader.errors());
      }
      return true;
    } catch (RuntimeException | Error e) {
      if (!closed) {
        log.log(Level.WARNING, "Edited files are no longer reloaded", e);
      }
      return false;
    }
  }

  /** Swaps in what has been decoded. Called between frames. */
  void applyChanges() {
    followUnseen();
    Findings found = pending;
    if (found == null) {
      return;
    }
    for (Reloader.Swap swap : found.swaps) {
      if (swap.apply()) {
        log.log(Level.INFO, "Reloaded " + swap.path());
      } else {
        unseen.add(swap);
        framesUnseen = 0;
      }
    }
    for (String error : found.errors) {
      if (!errors.contains(error)) {
        log.log(Level.WARNING, "Not reloaded: " + error);
      }
    }
    errors = found.errors;
    pending = null;
  }

  /** Has the game restarted for the files that it does not load again, or else tells of them. */
  private void followUnseen() {
    if (unseen.isEmpty() || ++framesUnseen < PATIENCE_FRAMES) {
      return;
    }
    List<String> stale = new ArrayList<>();
    for (Reloader.Swap swap : unseen) {
      if (swap.awaited().getAsBoolean()) {
        stale.add(swap.path() + " has changed, and shows once the game loads it again");
      } else {
        log.log(Level.INFO, "Reloaded " + swap.path());
      }
    }
    unseen.clear();
    if (!stale.isEmpty()) {
      stale.forEach(notice -> log.log(Level.INFO, notice));
      notices = stale;
      noticedAt = System.nanoTime();
      DebugSeam.PLATFORM.requestRestart();
    }
  }

  /** Takes a mistake that only drawing could find, or null if the last frame had none. */
  void showFault(@Nullable String message) {
    fault = message;
  }

  /** Returns a banner along the bottom edge, if there is something to tell. */
  Node banner() {
    if (!errors.isEmpty()) {
      return banner(errors, ERROR);
    } else if (fault != null) {
      return banner(List.of(fault), ERROR);
    }
    boolean fresh = !notices.isEmpty() && System.nanoTime() - noticedAt < NOTICE_NANOS;
    return fresh ? banner(notices, NOTICE) : Node.empty();
  }

  private Node banner(List<String> lines, Color background) {
    Bounds view = host.visibleBounds();
    double size = Math.min(view.height(), view.width()) / 36;
    String shown = String.join("\n", lines.subList(0, Math.min(MOST_LINES, lines.size())));
    Text text =
        Text.of(shown, host.assets().defaultFont(), size)
            .wrapped(view.width() - 2 * size)
            .anchored(Text.Anchor.BOTTOM);
    double top = view.bottom() + text.height() + size;
    return Node.group(
        Node.fill(Rect.of(view.left(), view.bottom(), view.right(), top), background),
        Node.text(text, Point.at(view.left() + size, view.bottom() + size / 2), Color.WHITE));
  }

  /** Stops watching, and lets a decoder that is at work finish before the sources close. */
  @Override
  public void close() {
    closed = true;
    stop.run();
  }
}
