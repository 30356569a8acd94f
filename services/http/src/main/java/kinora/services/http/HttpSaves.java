package kinora.services.http;

import java.io.IOException;
import java.net.URI;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import kinora.engine.app.save.RemoteCopy;
import kinora.engine.app.save.RemoteRefusedException;
import kinora.engine.app.save.RemoteSaves;
import kinora.services.http.internal.client.RetryAfter;
import kinora.services.http.internal.client.Transport;
import kinora.services.http.internal.message.CallOutcome;

/**
 * An app's remote saves, as one resource for each slot. It reads with GET, whose reply must have a
 * strong {@code ETag}, and writes with PUT under {@code If-Match} or {@code If-None-Match: *}.
 * Statuses 408, 429 and 500 to 599 are tried again, no sooner than their {@code Retry-After}; other
 * errors are final.
 */
@SuppressWarnings(
    "exports") // Only an app uses this, and other games must build without that module.
public final class HttpSaves implements RemoteSaves.Async {
  private static final int LARGEST_SAVE = 32 << 20;

  private final Transport transport = new Transport();
  private final RetryAfter retryAfter = new RetryAfter();
  private final Request folder;
  private final int sizeLimit;

  private interface ReplyReader<T> {
    T read(CallOutcome reply) throws IOException;
  }

  private HttpSaves(Request folder) {
    this.folder = folder;
    sizeLimit = folder.sizeLimitOr(LARGEST_SAVE);
  }

  /**
   * Returns saves below an address.
   *
   * @param folder gives the address, query, headers (such as {@code Authorization}) and limits.
   *     Unless it sets a size limit, that is the 32 MiB of the largest save.
   */
  public static HttpSaves of(Request folder) {
    return new HttpSaves(folder);
  }

  @Override
  public CompletionStage<Optional<RemoteCopy>> readAsync(String slot) {
    return send(request("GET", slot), reply -> toCopy(slot, reply));
  }

  private static Optional<RemoteCopy> toCopy(String slot, CallOutcome reply) throws IOException {
    if (reply.status() == 404 && !reply.isFromOtherOrigin()) {
      return Optional.empty();
    }
    check(reply);
    Optional<String> tag = reply.header("ETag").filter(each -> !each.startsWith("W/"));
    if (tag.isEmpty()) {
      throw new RemoteRefusedException(
          "The server gave no strong ETag for '"
              + slot
              + "', so writing it would not be safe; for a browser it must also expose that header");
    }
    return Optional.of(RemoteCopy.of(reply.body(), tag.get()));
  }

  @Override
  public CompletionStage<Boolean> writeAsync(
      String slot, byte[] content, Optional<String> revision) {
    if (content.length > sizeLimit) {
      return CompletableFuture.failedFuture(
          new RemoteRefusedException(
              "The save takes %s bytes, and could not be read back under the size limit of %s"
                  .formatted(content.length, sizeLimit)));
    }
    Request put = request("PUT", slot).withBody("application/octet-stream", content);
    String condition = revision.isPresent() ? "If-Match" : "If-None-Match";
    return send(put.withHeader(condition, revision.orElse("*")), HttpSaves::wasWritten);
  }

  private static boolean wasWritten(Reply reply) throws IOException {
    if (reply.status() == 412) {
      return false;
    }
    check(reply);
    return true;
  }

  /** Cancelling the result hangs up. */
  private <T> CompletableFuture<T> send(Request request, ReplyReader<T> reader) {
    double rest = retryAfter.secondsLeft();
    if (rest > 0) {
      return CompletableFuture.failedFuture(
          new IOException(
              "%s has asked to be left alone for %s more seconds"
                  .formatted(folder.uri().getHost(), (long) rest + 1)));
    }
    var result = new CompletableFuture<T>();
    CompletableFuture<CallOutcome> call = transport.deliver(request, sizeLimit);
    var unusedArrival =
        call.thenAccept(
            reply -> {
              try {
                retryAfter.heed(reply);
                result.complete(reader.read(reply));
              } catch (IOException | RuntimeException e) {
                result.completeExceptionally(e);
              }
            });
    var unusedEnd = result.whenComplete((value, failure) -> call.cancel(true));
    return result;
  }

  private Request request(String method, String slot) {
    if (!slot.matches("[\\w-]+")) {
      throw new IllegalArgumentException(
          "A slot's name must be letters, digits, _ and -, but is '" + slot + "'");
    }
    String address = folder.uri().toString().replaceFirst("/?(?=[?#]|$)", "/" + slot);
    return folder.to(method, URI.create(address));
  }

  private static void check(Reply reply) throws IOException {
    if (!reply.isOk()) {
      throw Transport.isWorthRetrying(reply)
          ? new IOException(reply.summary())
          : new RemoteRefusedException(reply.summary());
    }
  }
}
