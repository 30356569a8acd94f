package kinora.engine.app.internal.platform;

import java.io.IOException;
import java.nio.file.Path;
import java.util.concurrent.CompletionStage;
import kinora.engine.api.Registration;
import kinora.engine.api.internal.hosting.HostInterfaces.OpenHost;
import kinora.engine.app.analytics.AnalyticsSink;
import kinora.engine.app.portal.Portal;
import kinora.engine.app.save.RemotePolicy;

/** What an app needs of the system that it runs on. */
public interface AppPlatform {
  /** May read an application's saves, and keep any run from starting until it has. */
  default void prepare(String bundleId) {}

  /** Returns the folder in which an application keeps its player's data. */
  Path dataPath(String bundleId);

  /** Returns a host's own folder, which outlives restarts and is gone when its run has ended. */
  Path scratchPath(OpenHost host);

  /** Returns the storage that has an application's folder of saves. */
  SaveStorage storage(String bundleId, Path folder);

  /** Returns a queue for the work on saves. The caller closes it. */
  SaveWorker worker();

  /** Returns the way to a policy's provider. The caller closes it. */
  RemoteLink link(RemotePolicy policy);

  /** Waits for an asynchronous provider's answer, and cancels it if interrupted. */
  <T> T await(CompletionStage<T> answer) throws IOException, InterruptedException;

  /** Adds a listener that is called between frames when the run may be ended with no warning. */
  default Registration onSuspended(Runnable listener) {
    return () -> {};
  }

  /** Returns a game's own portal, joined with any that the platform has. */
  default Portal portal(Portal own) {
    return own;
  }

  /** Returns the player's language as a BCP 47 tag. */
  String language();

  /** Returns whether the device is mainly worked by touch, as a phone is. */
  default boolean isTouchFirst() {
    return false;
  }

  /** Returns the sink of {@link AnalyticsSink#jsonLines}. */
  AnalyticsSink jsonLines(Path file);
}
