package kinora.web.assets;

import java.util.IdentityHashMap;
import java.util.concurrent.CompletableFuture;
import kinora.engine.assets.internal.platform.LoadQueue;
import kinora.web.page.Frames;

/** Runs loads between frames, in the order in which they were started or their files arrived. */
final class FrameLoadQueue implements LoadQueue {
  private final IdentityHashMap<CompletableFuture<?>, LoadJob> unfinished = new IdentityHashMap<>();

  @Override
  public void add(Runnable work, CompletableFuture<?> result) {
    var job = new LoadJob(work, result, () -> unfinished.remove(result));
    unfinished.put(result, job);
    Frames.later(job::attempt);
  }

  @Override
  public void await(CompletableFuture<?> result) {
    LoadJob job = unfinished.get(result);
    if (job != null) {
      job.finishNow();
    }
  }

  @Override
  public void close() {}
}
