package kinora.engine.app.internal.platform;

import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import kinora.engine.app.save.RemoteCopy;

/**
 * The calls of a provider of remote saves, with none blocking. One that takes longer than the
 * policy allows fails with a {@link java.util.concurrent.TimeoutException}.
 */
public interface RemoteLink {
  CompletableFuture<Optional<RemoteCopy>> read(String slot);

  CompletableFuture<Boolean> write(String slot, byte[] content, Optional<String> revision);

  /** Returns a future that completes after a time, unless the caller completes it sooner. */
  CompletableFuture<Boolean> pause(long millis);

  /**
   * Gives some work a last while, where the platform can wait, and then cancels all calls, later
   * ones too. The work must end once they are cancelled.
   */
  void close(CompletableFuture<?> work, long millis);
}
