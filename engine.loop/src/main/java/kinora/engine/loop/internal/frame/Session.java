package kinora.engine.loop.internal.frame;

import java.util.Objects;
import java.util.ServiceLoader;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.LongSupplier;
import kinora.engine.api.Host;
import kinora.engine.api.Restart;
import kinora.engine.api.World;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.internal.check.Throwables;
import kinora.engine.api.internal.hosting.Closer;
import kinora.engine.api.internal.hosting.RealTime;
import kinora.engine.api.internal.hosting.RestartFlag;
import kinora.engine.api.internal.lowering.Lowering;
import kinora.engine.api.internal.lowering.Viewport;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.assets.internal.library.AssetLibrary;
import kinora.engine.loop.internal.hook.Advance;
import kinora.engine.loop.internal.hook.FrameHook;
import kinora.engine.loop.internal.host.LoopHost;
import kinora.engine.loop.internal.journal.FrameStart;
import kinora.engine.loop.internal.journal.Journal;
import kinora.engine.loop.internal.journal.OutOfRecording;
import kinora.engine.loop.internal.latch.EventCodes;
import kinora.engine.loop.internal.latch.Latch;
import kinora.engine.loop.internal.latch.LiveEvents;
import kinora.engine.loop.internal.latch.SurfaceMapping;
import kinora.engine.loop.internal.latch.SurfaceState;
import org.jspecify.annotations.Nullable;

/**
 * One run of a game. It reads no clock and starts no thread: its driver says when to build, advance
 * and draw, so that a window, a test and a replay share all of this.
 */
public final class Session<W extends World> implements AutoCloseable {
  /** How a frame ended. */
  public enum Outcome {
    RAN,
    /** The world has been discarded, and another must be built. */
    RESTARTED,
    /** No whole frame ran, since the recording is over. */
    ENDED
  }

  private final Function<? super Host, ? extends W> builder;
  private final Presentation stage;
  private final Journal journal;
  private final LongSupplier clock;
  private final Closer closer;
  private final Filter filter;
  private final double maxFrameTime;
  private final GamepadPoller gamepads = new GamepadPoller();
  private final FrameStart frame = new FrameStart();
  private final Lowering lowering = new Lowering();
  private final LiveEvents queue;
  private final WindowEvents events;
  private final Latch latch;
  private final Stepper stepper;
  private final LoopHost host;
  private final @Nullable FrameHook hook;

  /** Held while the world's state may be half changed. */
  private final ReentrantLock changing = new ReentrantLock();

  private volatile @Nullable W world;
  private @Nullable SurfaceMapping screenMapping;
  private boolean drawn;
  private volatile boolean closing;
  private volatile boolean gameClosed;

  /**
   * Starts a run with no world yet. The closer, which holds the stage and journal, becomes its own.
   */
  public Session(
      Function<? super Host, ? extends W> builder,
      GameSettings settings,
      RunConditions terms,
      Presentation stage,
      Journal journal,
      Closer closer) {
    this.builder = builder;
    this.stage = stage;
    this.journal = journal;
    clock = journal::clock;
    this.closer = closer;
    filter = settings.filter;
    maxFrameTime = terms.stepping().maxFrameTime();
    stepper = new Stepper(terms.stepping());
    queue = new LiveEvents(terms.width(), terms.height());
    latch = new Latch(terms.width(), terms.height(), terms.deadZone(), gamepads::want);
    AssetLibrary assets = closer.add(AssetLibrary.open(settings.assets));
    host = new LoopHost(terms, stage, journal, assets, settings, latch.surface());
    closer.add(() -> gameClosed = true);
    closer.add(host.services());
    hook = ServiceLoader.load(FrameHook.class).findFirst().orElse(null);
    if (hook != null) {
      closer.add(hook);
      host.setInspector(hook.inspector());
      hook.attach(host, assets);
    }
    events = hook == null ? queue : hook.intercept(queue);
    closer.add(this::closeWorld);
    closer.add(journal::leave);
    closer.add(this::beginClosing);
    host.window().setTitle(settings.title == null ? "Kinora" : settings.title);
    host.window().setVsync(settings.vsync);
    host.window().setFrameCap(settings.frameCap);
    host.window().setMode(settings.mode);
  }

  public LoopHost host() {
    return host;
  }

  public Presentation stage() {
    return stage;
  }

  public double maxFrameTime() {
    return maxFrameTime;
  }

  /** Returns where window events go. */
  public WindowEvents events() {
    return events;
  }

  /** Returns the live events that no frame has taken, and the real window's state. */
  public LiveEvents queue() {
    return queue;
  }

  public W world() {
    if (world == null) {
      throw new IllegalStateException("The game has no world: it has been closed, or has failed");
    }
    return world;
  }

  /** Calls the game's builder, on any thread. */
  public W build() {
    LongSupplier outer = RealTime.swap(clock);
    try {
      return Objects.requireNonNull(builder.apply(host), "The game's builder returned no world");
    } finally {
      RealTime.swap(outer);
    }
  }

  /** Makes a world that was built the running one. */
  public void install(W built) {
    world = built;
    journal.built(built);
    host.map(built.bounds(), latch.surface());
  }

  /** Takes the events of the window, and the calls of other threads. */
  public void poll() {
    stage.thread().serve();
    stage.window().poll(events);
  }

  /** Polls, with a way to run frames for a window that the system may keep from returning. */
  public void poll(BooleanSupplier frameMeanwhile) {
    stage.thread().serve();
    stage.window().poll(events, frameMeanwhile);
  }

  /** Polls and runs one frame, short of drawing it. */
  public Outcome advance(double elapsed) {
    poll();
    return advancePolled(elapsed);
  }

  /** Runs one frame with the events that have been polled, short of drawing it. */
  public Outcome advancePolled(double elapsed) {
    W current = world();
    if (stage.onScreen() && !journal.isPlayback()) {
      gamepads.poll(host, queue);
    }
    Advance advance = hook == null ? Advance.ELAPSED : hook.nextFrame();
    if (journal.isPlayback() && advance == Advance.NONE) {
      queue.bytes().clear();
      return Outcome.RAN;
    }
    boolean restarted;
    LongSupplier outer = RealTime.swap(clock);
    try {
      if (!begin(advance, Math.min(elapsed, maxFrameTime))) {
        return Outcome.ENDED;
      }
      host.map(current.bounds(), latch.surface());
      host.services().beforeSteps();
      host.inbox().collect(!stage.onScreen());
      restarted = simulate(current);
      host.services().afterSteps();
      journal.end(current, restarted);
      if (restarted) {
        discard();
      }
    } catch (OutOfRecording e) {
      return Outcome.ENDED;
    } finally {
      RealTime.swap(outer);
    }
    return restarted ? Outcome.RESTARTED : Outcome.RAN;
  }

  /** Draws the world, unless there is nowhere to draw it. */
  public void draw() {
    // A replay in a window fits the real surface, while its pointers go by the recorded one.
    boolean twoSurfaces = journal.isPlayback() && stage.onScreen();
    SurfaceState surface = twoSurfaces ? queue.surface() : latch.surface();
    if (surface.isDrawable()) {
      drawOn(surface, twoSurfaces);
    }
  }

  /** Draws the world at the surface's last size that was not empty, even if it is minimised. */
  public void drawAnyway() {
    drawOn(latch.surface(), false);
  }

  /** Returns the last picture drawn. */
  public Image screenshot() {
    if (!drawn) {
      throw new IllegalStateException(
          "Nothing has been drawn yet: run a frame on a surface that is neither empty nor"
              + " minimised (it is %d x %d)"
                  .formatted(latch.surface().width(), latch.surface().height()));
    }
    return stage.window().screenshot();
  }

  public boolean hasDrawn() {
    return drawn;
  }

  /** Closes everything because of a failure, and throws that. */
  public RuntimeException closeAfter(Throwable failure) {
    journal.failed();
    return closer.closeAfter(failure);
  }

  @Override
  public void close() {
    closer.close();
  }

  /** Returns whether {@link #close} or {@link #closeAfter} has begun. */
  public boolean isClosing() {
    return closing;
  }

  /** Returns whether that has got past the world and the services. */
  public boolean isGameClosed() {
    return gameClosed;
  }

  /**
   * Closes the world and the services in place of a frame thread that cannot, as the JVM exits. The
   * window is left to the system.
   *
   * @param evenInAStep whether the frame thread has stopped for good, wherever it is
   * @return false if there is no world, or it is in a step
   */
  public boolean closeGameForExit(boolean evenInAStep) {
    boolean idle = changing.tryLock();
    try {
      if (closing || world == null || !(idle || evenInAStep)) {
        return false;
      }
      stage.thread().disown();
      try (var game = new Closer()) {
        game.add(host.services());
        game.add(this::closeWorld);
        game.add(journal::leave);
      }
      return true;
    } finally {
      if (idle) {
        changing.unlock();
      }
    }
  }

  private void drawOn(SurfaceState surface, boolean ownMapping) {
    W current = world();
    SurfaceMapping mapping = host.map(current.bounds(), latch.surface());
    if (ownMapping) {
      SurfaceMapping last = screenMapping == null ? mapping : screenMapping;
      mapping = last.following(current.bounds(), surface.width(), surface.height());
      screenMapping = mapping;
    }
    Viewport viewport = mapping.viewport();
    DrawList list =
        journal.draw(
            () -> lowering.lower(sceneOf(current), viewport, filter),
            () -> lowering.lower(Node.empty(), viewport, filter));
    if (hook != null) {
      hook.lowered(list);
    }
    stage.window().render(list);
    drawn = true;
  }

  private Node sceneOf(W current) {
    Node root = Objects.requireNonNull(current.root(), "World.root() returned null");
    return hook == null ? root : hook.decorate(root);
  }

  private boolean begin(Advance advance, double seconds) {
    frame.seconds = seconds;
    frame.advance = advance;
    frame.events = queue.bytes().flip();
    try {
      if (!journal.begin(frame)) {
        return false;
      }
      EventCodes.play(frame.events, latch, latch.gamepads());
    } finally {
      queue.bytes().clear();
    }
    stepper.plan(frame.advance, frame.seconds);
    host.setFrame(stepper.seconds(), stepper.interpolation());
    return true;
  }

  /** Runs the game's part of a frame, and returns whether it asked for a restart. */
  private boolean simulate(W current) {
    RestartFlag restart = RestartFlag.ofThisThread();
    restart.take();
    changing.lock();
    try {
      return runUntilRestart(current, restart);
    } catch (Throwable e) {
      if (restart.take() && isRestart(e)) {
        return true;
      }
      host.worldFailed();
      throw e;
    } finally {
      changing.unlock();
    }
  }

  private boolean runUntilRestart(W current, RestartFlag restart) {
    if (latch.surface().takeCloseRequest() && !host.window().handleClose()) {
      host.quit();
    }
    do {
      if (restart.take()) {
        return true;
      }
    } while (host.inbox().deliverOne());
    if (hook != null) {
      hook.beforeSteps();
    }
    current.beforeSteps();
    for (long step = 0, steps = stepper.steps(); step < steps; step++) {
      if (restart.take()) {
        return true;
      }
      current.update(stepper.dt(step), latch.take(host.map(current.bounds(), latch.surface())));
    }
    if (restart.take()) {
      return true;
    }
    host.map(current.bounds(), latch.surface());
    current.afterSteps();
    return restart.take();
  }

  /** Also true of a signal that the game caught and wrapped. */
  private static boolean isRestart(Throwable thrown) {
    Throwable cause = thrown;
    for (int depth = 0; cause != null && depth < 16; depth++) {
      if (cause instanceof Restart) {
        return true;
      }
      cause = cause.getCause();
    }
    return false;
  }

  private void discard() {
    closeWorld();
    stepper.reset();
    host.setFrame(0, stepper.interpolation());
    host.worldDiscarded();
    if (hook != null) {
      hook.worldDiscarded();
    }
  }

  /** Waits for {@link #closeGameForExit}, if that has begun, and otherwise rules it out. */
  private void beginClosing() {
    changing.lock();
    try {
      closing = true;
    } finally {
      changing.unlock();
    }
  }

  private void closeWorld() {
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
}
