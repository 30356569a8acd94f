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
import kinora.engine.loop.internal.frame.GameSettings;
import kinora.engine.loop.internal.frame.Presentation;
import kinora.engine.loop.internal.frame.RunConditions;
import kinora.engine.loop.internal.journal.Journal;
import kinora.engine.loop.internal.latch.SurfaceMapping;
import kinora.engine.loop.internal.latch.SurfaceState;

/** The host of a run. The loop keeps it up to date with the current frame. */
public final class LoopHost implements HostInterfaces.OpenHost {
  private final RunConditions terms;
  private final Presentation stage;
  private final Filter filter;
  private final boolean replaying;
  private final AssetScope assets;
  private final LoopWindow window;
  private final LoopInbox inbox;
  private final ServiceRegistry services;
  private Inspector inspector = new HostInterfaces.OpenInspector() {};
  private SurfaceMapping mapping;
  private double frameSeconds;
  private double interpolation;
  private boolean blending;
  private boolean worldFailed;
  private int restarts;
  private volatile boolean quitting;

  public LoopHost(
      RunConditions terms,
      Presentation stage,
      Journal journal,
      AssetLibrary library,
      GameSettings settings,
      SurfaceState surface) {
    this.terms = terms;
    this.stage = stage;
    filter = settings.filter;
    replaying = journal.isPlayback();
    assets = library.root();
    window = new LoopWindow(stage.window(), surface, stage.thread(), journal);
    inbox = new LoopInbox(journal, library);
    services = new ServiceRegistry(settings.services, inbox);
    int width = surface.usableWidth();
    int height = surface.usableHeight();
    mapping = new SurfaceMapping(terms.fit(), Bounds.of(width, height), width, height);
    interpolation = terms.stepping().fixed() ? 0 : 1;
  }

  /** Brings the mapping up to date with a world's bounds and the surface, and returns it. */
  public SurfaceMapping map(Bounds bounds, SurfaceState surface) {
    mapping = mapping.following(bounds, surface.usableWidth(), surface.usableHeight());
    return mapping;
  }

  public SurfaceMapping mapping() {
    return mapping;
  }

  public void setFrame(double seconds, double interpolation) {
    frameSeconds = seconds;
    this.interpolation = interpolation;
  }

  public void setInspector(Inspector inspector) {
    this.inspector = inspector;
  }

  /** Drops what belonged to the world that a restart discards. */
  public void worldDiscarded() {
    restarts++;
    worldFailed = false;
    window.worldDiscarded();
    inbox.worldDiscarded();
    services.worldDiscarded();
  }

  /** Notes that the world has thrown. */
  public void worldFailed() {
    worldFailed = true;
  }

  public ServiceRegistry services() {
    return services;
  }

  public boolean isQuitting() {
    return quitting;
  }

  @Override
  public void setPortalState(boolean frozen, boolean muted) {
    services.setPortalState(frozen, muted);
  }

  @Override
  public void adopt(Service service) {
    stage.thread().call(() -> services.adopt(service));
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
    return terms.stepping().fixed();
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
    return terms.seed();
  }

  @Override
  public int restarts() {
    return restarts;
  }

  @Override
  public List<String> arguments() {
    return terms.arguments();
  }

  @Override
  public void quit() {
    quitting = true;
    stage.thread().wake();
  }

  @Override
  public boolean isHeadless() {
    return terms.headless();
  }

  @Override
  public boolean isReplaying() {
    return replaying;
  }

  @Override
  public String backendName() {
    return stage.backend();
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
    return mapping.visible();
  }

  @Override
  public double pixelScale() {
    return mapping.viewport().scale();
  }

  @Override
  public Image render(Node scene, Rect area, int width, int height) {
    return stage.thread().call(() -> stage.studio().render(scene, area, width, height));
  }

  @Override
  public LoopWindow window() {
    return window;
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
    return stage.thread().call(() -> services.find(type, this));
  }
}
