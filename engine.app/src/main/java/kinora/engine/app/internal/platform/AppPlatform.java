package kinora.engine.app.internal.platform;

import java.nio.file.Path;
import kinora.engine.api.internal.hosting.HostInterfaces.OpenHost;
import kinora.engine.app.analytics.AnalyticsSink;
import kinora.engine.app.save.RemotePolicy;

/** What an app needs of the system that it runs on. */
public interface AppPlatform {
  /** Returns the folder in which an application keeps its player's data. */
  Path dataPath(String bundleId);

  /** Returns a host's own folder, which outlives restarts and is gone when its run has ended. */
  Path scratchPath(OpenHost host);

  SaveStorage storage();

  /** Returns a queue for the work on saves. The caller closes it. */
  SaveWorker worker();

  /** Returns the way to a policy's provider. The caller closes it. */
  RemoteLink link(RemotePolicy policy);

  /** Returns the sink of {@link AnalyticsSink#jsonLines}. */
  AnalyticsSink jsonLines(Path file);
}
