package kinora.engine.app.internal.desktop;

import java.nio.file.Path;
import kinora.engine.api.internal.hosting.HostInterfaces.OpenHost;
import kinora.engine.app.analytics.AnalyticsSink;
import kinora.engine.app.internal.platform.AppPlatform;
import kinora.engine.app.internal.platform.RemoteLink;
import kinora.engine.app.internal.platform.SaveStorage;
import kinora.engine.app.internal.platform.SaveWorker;
import kinora.engine.app.save.RemotePolicy;

/** An app's files and threads. */
public final class DesktopApp implements AppPlatform {
  @Override
  public Path dataPath(String bundleId) {
    return DataPaths.of(
        bundleId, System.getProperty("os.name"), System.getProperty("user.home"), System.getenv());
  }

  @Override
  public Path scratchPath(OpenHost host) {
    return ScratchFolder.of(host);
  }

  @Override
  public SaveStorage storage() {
    return new DiskStorage();
  }

  @Override
  public SaveWorker worker() {
    return new WorkerThread("kinora-saves");
  }

  @Override
  public RemoteLink link(RemotePolicy policy) {
    return new RemoteThreads(policy);
  }

  @Override
  public AnalyticsSink jsonLines(Path file) {
    return new JsonLinesSink(file.toAbsolutePath());
  }
}
