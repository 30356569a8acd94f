package kinora.web.jdk.concurrent;

import java.util.concurrent.ExecutionException;
import kinora.web.link.Replaces;
import org.jspecify.annotations.Nullable;

@Replaces("java.util.concurrent.Future")
interface PageResult<T extends @Nullable Object> {
  boolean cancel(boolean interrupt);

  boolean isCancelled();

  boolean isDone();

  T get() throws ExecutionException;
}
