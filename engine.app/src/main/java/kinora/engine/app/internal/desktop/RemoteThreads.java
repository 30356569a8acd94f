package kinora.engine.app.internal.desktop;

import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import kinora.engine.api.internal.desktop.Daemons;
import kinora.engine.app.internal.platform.RemoteLink;
import kinora.engine.app.save.RemoteCopy;
import kinora.engine.app.save.RemotePolicy;

/** Each call has a thread of its own, so that one which never returns holds nothing up. */
final class RemoteThreads implements RemoteLink {
  private final RemotePolicy policy;
  private final Set<CompletableFuture<?>> calls = ConcurrentHashMap.newKeySet();
  private volatile boolean closed;

  RemoteThreads(RemotePolicy policy) {
    this.policy = policy;
  }

  @Override
  public CompletableFuture<Optional<RemoteCopy>> read(String slot) {
    return timed(() -> policy.provider().read(slot));
  }

  @Override
  public CompletableFuture<Boolean> write(String slot, byte[] content, Optional<String> revision) {
    return timed(() -> policy.provider().write(slot, content, revision));
  }

  @SuppressWarnings("UndefinedEquals") // Calls are told apart by identity.
  private <T> CompletableFuture<T> timed(Callable<T> call) {
    var answer = new CompletableFuture<T>();
    Thread thread = Daemons.unstarted("kinora-remote-call", WorkerThread.giving(answer, call));
    calls.add(answer);
    if (closed) {
      answer.cancel(true);
    } else {
      thread.start();
    }
    return answer
        .orTimeout((long) (policy.attemptTimeout() * 1e9), TimeUnit.NANOSECONDS)
        .whenComplete(
            (result, failure) -> {
              calls.remove(answer);
              if (failure instanceof TimeoutException || failure instanceof CancellationException) {
                thread.interrupt();
              }
            });
  }

  @Override
  public CompletableFuture<Boolean> pause(long millis) {
    return new CompletableFuture<Boolean>().completeOnTimeout(true, millis, TimeUnit.MILLISECONDS);
  }

  @Override
  public void close(CompletableFuture<?> work, long millis) {
    CompletableFuture<Boolean> ended = work.handle((result, failure) -> true);
    ended.copy().completeOnTimeout(false, millis, TimeUnit.MILLISECONDS).join();
    closed = true;
    calls.forEach(call -> call.cancel(true));
    ended.join();
  }
}
