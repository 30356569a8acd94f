package kinora.services.http.internal.desktop;

import static java.util.Objects.requireNonNull;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.ByteBuffer;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Flow;
import org.jspecify.annotations.Nullable;

/** Collects a body, and hangs up as soon as it is known to be too large. */
final class LimitedBody implements HttpResponse.BodySubscriber<byte[]> {
  static final class TooLarge extends IOException {}

  private final CompletableFuture<byte[]> body = new CompletableFuture<>();
  private final ByteArrayOutputStream bytes = new ByteArrayOutputStream();
  private final int limit;
  private final long declared;
  private Flow.@Nullable Subscription subscription;

  LimitedBody(int limit, long declared) {
    this.limit = limit;
    this.declared = declared;
  }

  @Override
  public CompletionStage<byte[]> getBody() {
    return body;
  }

  @Override
  public void onSubscribe(Flow.Subscription subscription) {
    this.subscription = subscription;
    if (allows(declared)) {
      subscription.request(Long.MAX_VALUE);
    }
  }

  @Override
  public void onNext(List<ByteBuffer> buffers) {
    for (ByteBuffer buffer : buffers) {
      if (allows((long) bytes.size() + buffer.remaining())) {
        var chunk = new byte[buffer.remaining()];
        buffer.get(chunk);
        bytes.writeBytes(chunk);
      }
    }
  }

  private boolean allows(long size) {
    if (size > limit && body.completeExceptionally(new TooLarge())) {
      requireNonNull(subscription).cancel();
    }
    return !body.isDone();
  }

  @Override
  public void onError(Throwable failure) {
    body.completeExceptionally(failure);
  }

  @Override
  public void onComplete() {
    body.complete(bytes.toByteArray());
  }
}
