package kinora.engine.loop.internal.host;

import java.util.List;
import java.util.Optional;
import kinora.engine.api.AssetScope;
import kinora.engine.api.Bounds;
import kinora.engine.api.Inspector;
import kinora.engine.api.backend.Service;
import kinora.engine.api.internal.hosting.HostInterfaces;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.library.AssetLibrary;
import kinora.engine.loop.internal.hook.FrameHook;
import kinora.engine.loop.internal.journal.Journal;
import kinora.engine.loop.internal.latch.SurfaceMapping;
import kinora.engine.loop.internal.latch.SurfaceState;
import kinora.engine.loop.internal.platform.FrameThread;
import kinora.engine.loop.internal.platform.LoopPlatform;
import kinora.engine.loop.internal.settings.GameSettings;
import kinora.engine.loop.internal.settings.RunConditions;

/** The host of a run. The loop keeps it up to date with the current frame. */
public final class LoopHost implements HostInterfaces.OpenHost {
  public final ServiceRegistry services;
  public final Rumbles rumbles;
  private final RunConditions conditions;
  private final Presentation presentation;
  private final SurfaceState surface;
  private final Filter filter;
  private final boolean replaying;
  private final AssetScope assets;
  private final LoopWindow window;
  private final LoopInbox inbox;
  private final Inspector inspector;
  private SurfaceMapping mapping;
  private double frameSeconds;
  private double interpolation;
  private boolean blending;
  private boolean worldFailed;
  private int restarts;
  private volatile boolean quitting;

  public LoopHost(
      LoopPlatform platform,
      RunConditions conditions,
      Presentation presentation,
      Journal journal,
      AssetLibrary library,
      GameSettings settings,
      SurfaceState surface,
      Rumbles rumbles,
      FrameHook hook) {
    this.conditions = conditions;
    this.presentation = presentation;
    this.surface = surface;
    this.rumbles = rumbles;
    inspector = hook.inspector();
    filter = settings.filter;
    replaying = journal.isPlayback();
    assets = library.root();
    window = new LoopWindow(presentation.window(), surface, thread(), journal);
    inbox = new LoopInbox(platform, journal, library);
    services = new ServiceRegistry(settings.services, inbox);
    int width = surface.usableWidth();
    int height = surface.usableHeight();
    mapping = new SurfaceMapping(conditions.fit(), Bounds.of(width, height), width, height);
    interpolation = conditions.stepping().fixed() ? 0 : 1;
  }

  /** Brings the mapping up to date with a world's bounds and the surface, and returns it. */
  public SurfaceMapping map(Bounds bounds) {
    mapping = mapping.following(bounds, surface.usableWidth(), surface.usableHeight());
    return mapping;
  }

  public FrameThread thread() {
    return presentation.thread();
  }

  public SurfaceMapping mapping() {
    return mapping;
  }

  public void setFrame(double seconds, double interpolation) {
    frameSeconds = seconds;
    this.interpolation = interpolation;
  }

  /** Comes before each step, which must say again if it expects typing. */
  public void beginStep() {
    window.typing.expect(null);
  }

  /** Follows a frame's steps. The viewer of a replay has nothing to type. */
  public void endSteps() {
    if (!replaying) {
      window.typing.tell(presentation.window(), mapping.viewport);
    }
  }

  /** Returns whether the player has a text box to type into. */
  public boolean isTyping() {
    return window.typing.isTold();
  }

  /** Drops what belonged to the world that a restart discards. */
  public void worldDiscarded() {
    restarts++;
    worldFailed = false;
    window.worldDiscarded();
    inbox.worldDiscarded();
    rumbles.worldDiscarded();
    services.worldDiscarded();
  }

  public void worldFailed() {
    worldFailed = true;
  }

  public boolean isQuitting() {
    return quitting;
  }

  @Override
  public void setPortalState(boolean frozen, boolean muted) {
    rumbles.setFrozen(frozen);
    services.setPortalState(frozen, muted);
  }

  @Override
  public void adopt(Service service) {
    thread().call(() -> services.adopt(service));
  }

  @Override
  public boolean hasWorldFailed() {
    return worldFailed;
  }

  @Override
  public Filter filter() {
    return filter;
  }

  @Override
  public boolean hasFixedSteps() {
    return conditions.stepping().fixed();
  }

  @Override
  public double drawnInterpolation() {
    return blending ? interpolation : 1;
  }

  @Override
  public AssetScope assets() {
    return assets;
  }

  @Override
  public long seed() {
    return conditions.seed();
  }

  @Override
  public int restarts() {
    return restarts;
  }

  @Override
  public List<String> arguments() {
    return conditions.arguments();
  }

  @Override
  public void quit() {
    quitting = true;
    thread().wake();
  }

  @Override
  public boolean isHeadless() {
    return conditions.headless();
  }

  @Override
  public boolean isReplaying() {
    return replaying;
  }

  @Override
  public String backendName() {
    return presentation.backend();
  }

  @Override
  public double frameSeconds() {
    return frameSeconds;
  }

  @Override
  public double interpolation() {
    blending = true;
    return interpolation;
  }

  @Override
  public Bounds visibleBounds() {
    return mapping.visible;
  }

  @Override
  public Rect safeArea() {
    return mapping.uncovered(surface);
  }

  @Override
  public double pixelScale() {
    return mapping.viewport.scale();
  }

  @Override
  public Image render(Node scene, Rect area, int width, int height) {
    return thread().call(() -> presentation.images().render(scene, area, width, height, filter));
  }

  @Override
  public LoopWindow window() {
    return window;
  }

  @Override
  public void rumble(int gamepad, double strong, double weak, double seconds) {
    thread().call(() -> rumbles.start(gamepad, strong, weak, seconds));
  }

  @Override
  public LoopInbox inbox() {
    return inbox;
  }

  @Override
  public Inspector inspector() {
    return inspector;
  }

  @Override
  public <S> Optional<S> findService(Class<S> type) {
    return thread().call(() -> services.find(type, this));
  }
}
