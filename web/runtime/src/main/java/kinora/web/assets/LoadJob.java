package kinora.web.assets;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import kinora.engine.api.AssetException;
import kinora.engine.assets.internal.platform.LoadQueue;
import kinora.web.page.Frames;
import kinora.web.page.PageFiles;
import org.jspecify.annotations.Nullable;

/**
 * A background load. Nothing can wait, so when it comes to a deferred file it is unwound, and is
 * run again from its start once the download has ended. What it had decoded by then is cached.
 */
final class LoadJob {
  private static @Nullable LoadJob running;

  private final Runnable work;
  private final CompletableFuture<?> result;
  private final Runnable whenFinished;

  /** Why downloads failed, by file. Another load tries them afresh. */
  private final Map<String, String> failures = new HashMap<>();

  /** The file that is being downloaded for it. */
  private @Nullable String awaited;

  private boolean underWay;

  LoadJob(Runnable work, CompletableFuture<?> result, Runnable whenFinished) {
    this.work = work;
    this.result = result;
    this.whenFinished = whenFinished;
  }

  /** Returns if one of the page's files can be read. If not, a background load is put off. */
  static void require(String name) throws IOException {
    if (PageFiles.isDownloaded(name)) {
      return;
    }
    LoadJob job = running;
    // Once the result is there, it is the game's callbacks that run.
    if (job == null || job.result.isDone()) {
      throw new IOException(PageFiles.NOT_DOWNLOADED);
    }
    String failure = job.failures.get(name);
    if (failure != null) {
      throw new IOException("its download failed: " + failure);
    }
    job.download(name);
    throw new LoadQueue.Postponed();
  }

  private void download(String name) {
    awaited = name;
    PageFiles.download(
        name,
        failure -> {
          if (failure != null) {
            failures.put(name, failure);
          }
          awaited = null;
          Frames.later(this::attempt);
        });
  }

  /** Runs the load, unless it is done or cannot get further. */
  void attempt() {
    if (result.isDone() || awaited != null || underWay) {
      return;
    }
    LoadJob outer = running;
    running = this;
    underWay = true;
    try {
      work.run();
    } catch (LoadQueue.Postponed expected) {
      // The download's end queues the next attempt.
    } finally {
      underWay = false;
      running = outer;
      if (result.isDone()) {
        whenFinished.run();
      }
    }
  }

  /** Runs the load for a caller that would wait. If that throws, the load still goes on. */
  void finishNow() {
    attempt();
    if (awaited != null) {
      throw new AssetException(
          awaited,
          "it is still being downloaded, and a browser cannot wait; get the load once it is done");
    }
    if (!result.isDone()) {
      throw new IllegalStateException("A background load waits for itself");
    }
  }
}
