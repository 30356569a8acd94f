package kinora.engine.app.internal.desktop;

import static java.util.Objects.requireNonNullElse;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ExecutionException;
import kinora.engine.api.internal.check.Throwables;
import kinora.engine.api.internal.desktop.DataPaths;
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
    return DataPaths.of(bundleId);
  }

  @Override
  public Path scratchPath(OpenHost host) {
    return ScratchFolder.of(host);
  }

  @Override
  public SaveStorage storage(String bundleId, Path folder) {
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
  public <T> T await(CompletionStage<T> answer) throws IOException, InterruptedException {
    CompletableFuture<T> future = answer.toCompletableFuture();
    try {
      return future.get();
    } catch (ExecutionException e) {
      throw Throwables.unchanged(requireNonNullElse(e.getCause(), e));
    } catch (InterruptedException e) {
      future.cancel(true);
      throw e;
    }
  }

  @Override
  public String language() {
    return Locale.getDefault(Locale.Category.DISPLAY).toLanguageTag();
  }

  @Override
  public AnalyticsSink jsonLines(Path file) {
    return new JsonLinesSink(file.toAbsolutePath());
  }
}
