package kinora.web.saves;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletionStage;
import kinora.engine.api.Registration;
import kinora.engine.api.internal.hosting.HostInterfaces.OpenHost;
import kinora.engine.app.analytics.AnalyticsSink;
import kinora.engine.app.internal.platform.AppPlatform;
import kinora.engine.app.internal.platform.RemoteLink;
import kinora.engine.app.internal.platform.SaveStorage;
import kinora.engine.app.internal.platform.SaveWorker;
import kinora.engine.app.portal.Portal;
import kinora.engine.app.save.RemotePolicy;
import kinora.web.link.UsesPart;
import kinora.web.page.Frames;
import kinora.web.page.Page;
import kinora.web.portal.WebPortal;
import org.teavm.jso.JSBody;

/** An app's saves, portal and language in a page. */
@UsesPart("saves")
final class BrowserApp implements AppPlatform {
  private final SavesPart part = Page.part("saves");
  private final Map<String, SaveMirror> mirrors = new HashMap<>();
  private final ScratchMirrors scratch = new ScratchMirrors(part);
  private final SaveQueue queue = new SaveQueue();
  private final List<Runnable> suspended = new ArrayList<>();

  BrowserApp() {
    Frames.onHidden(this::suspend);
    WebPortal.onPause(this::suspend);
  }

  private void suspend() {
    // A trap ends a game in the middle of a step, with no exception for the engine to see.
    if (!Page.isOver()) {
      List.copyOf(suspended).forEach(Runnable::run);
    }
    queue.await();
    for (SaveMirror mirror : mirrors.values()) {
      mirror.hurry();
    }
  }

  @Override
  public void prepare(String bundleId) {
    mirror(bundleId);
  }

  private SaveMirror mirror(String bundleId) {
    SaveMirror mirror = mirrors.get(bundleId);
    if (mirror == null) {
      Runnable release = Frames.holdStart();
      mirror = part.open(bundleId, WebPortal.storage(), release::run);
      mirrors.put(bundleId, mirror);
    }
    return mirror;
  }

  @Override
  public Path dataPath(String bundleId) {
    return Path.of("/" + bundleId);
  }

  @Override
  public Path scratchPath(OpenHost host) {
    return scratch.folderOf(host);
  }

  @Override
  public SaveStorage storage(String bundleId, Path folder) {
    SaveMirror mirror = scratch.find(folder);
    return new MirrorStorage(mirror == null ? mirror(bundleId) : mirror);
  }

  @Override
  public SaveWorker worker() {
    return queue;
  }

  @Override
  public RemoteLink link(RemotePolicy policy) {
    return new AsyncRemoteLink(policy);
  }

  @Override
  public <T> T await(CompletionStage<T> answer) {
    throw new UnsupportedOperationException(
        "A browser cannot wait for a remote save; call readAsync or writeAsync");
  }

  @Override
  public Registration onSuspended(Runnable listener) {
    suspended.add(listener);
    return () -> suspended.remove(listener);
  }

  @Override
  public Portal portal(Portal own) {
    return new WebPortal(own);
  }

  @Override
  public String language() {
    return WebPortal.language();
  }

  @Override
  public boolean isTouchFirst() {
    return hasCoarsePointer();
  }

  @JSBody(script = "return matchMedia('(pointer: coarse)').matches;")
  private static native boolean hasCoarsePointer();

  /** Nobody could fetch a file from a player's browser, so the lines go to its console. */
  @Override
  public AnalyticsSink jsonLines(Path file) {
    return event -> System.out.println(event.toJson());
  }
}
