package kinora.web.saves;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.TimeoutException;
import java.util.function.Supplier;
import kinora.engine.app.internal.platform.RemoteLink;
import kinora.engine.app.save.RemoteCopy;
import kinora.engine.app.save.RemotePolicy;
import kinora.engine.app.save.RemoteSaves;
import kinora.web.page.Frames;
import kinora.web.page.Program;
import org.teavm.jso.browser.Window;

/** Calls a provider's asynchronous methods between frames. The compiler allows no other kind. */
final class AsyncRemoteLink implements RemoteLink {
  private final RemoteSaves.Async provider;
  private final double timeoutMillis;
  private final List<CompletableFuture<?>> calls = new ArrayList<>();
  private boolean closed;

  AsyncRemoteLink(RemotePolicy policy) {
    if (!(policy.provider() instanceof RemoteSaves.Async async)) {
      throw new IllegalArgumentException(
          "A provider of remote saves cannot block in a browser; implement RemoteSaves.Async");
    }
    provider = async;
    timeoutMillis = 1000 * policy.attemptTimeout();
  }

  @Override
  public CompletableFuture<Optional<RemoteCopy>> read(String slot) {
    return timed(() -> provider.readAsync(slot));
  }

  @Override
  public CompletableFuture<Boolean> write(String slot, byte[] content, Optional<String> revision) {
    return timed(() -> provider.writeAsync(slot, content, revision));
  }

  @SuppressWarnings("UndefinedEquals") // Calls are told apart by identity.
  private <T> CompletableFuture<T> timed(Supplier<CompletionStage<T>> call) {
    var answer = new CompletableFuture<T>();
    if (closed) {
      answer.cancel(true);
      return answer;
    }
    calls.add(answer);
    int timer = after(timeoutMillis, () -> answer.completeExceptionally(new TimeoutException()));
    Frames.later(() -> start(call, answer));
    return answer.whenComplete(
        (result, failure) -> {
          calls.remove(answer);
          Window.clearTimeout(timer);
        });
  }

  @SuppressWarnings("FutureReturnValueIgnored") // Each passes an outcome on, and cannot fail.
  private static <T> void start(Supplier<CompletionStage<T>> call, CompletableFuture<T> answer) {
    try {
      CompletableFuture<T> stage = call.get().toCompletableFuture();
      stage.whenComplete(
          (result, failure) -> {
            if (failure == null) {
              answer.complete(result);
            } else {
              answer.completeExceptionally(failure);
            }
          });
      answer.whenComplete((result, failure) -> stage.cancel(true));
    } catch (RuntimeException e) {
      answer.completeExceptionally(e);
    }
  }

  @Override
  public CompletableFuture<Boolean> pause(long millis) {
    var ended = new CompletableFuture<Boolean>();
    after((double) millis, () -> ended.complete(true));
    return ended;
  }

  @Override
  public void close(CompletableFuture<?> work, long millis) {
    after(
        (double) millis,
        () -> {
          closed = true;
          List.copyOf(calls).forEach(call -> call.cancel(true));
        });
  }

  /** A browser takes a longer wait than an int's for none at all. */
  private static int after(double millis, Runnable action) {
    return Window.setTimeout(() -> Program.guard(action), Math.min(millis, Integer.MAX_VALUE));
  }
}
