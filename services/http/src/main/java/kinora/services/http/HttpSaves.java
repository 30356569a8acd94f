package kinora.services.http;

import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import java.util.Optional;
import kinora.engine.app.save.RemoteCopy;
import kinora.engine.app.save.RemoteRefusedException;
import kinora.engine.app.save.RemoteSaves;
import kinora.services.http.internal.client.CallOutcome;
import kinora.services.http.internal.client.RetryAfter;
import kinora.services.http.internal.client.Transport;

/**
 * An app's remote saves, as one resource for each slot. It reads with GET, whose reply must have a
 * strong {@code ETag}, and writes with PUT under {@code If-Match} or {@code If-None-Match: *}.
 * Statuses 408, 429 and 500 to 599 are tried again, no sooner than their {@code Retry-After}; other
 * errors are final.
 */
@SuppressWarnings(
    "exports") // Only an app uses this, and other games must build without that module.
public final class HttpSaves implements RemoteSaves {
  private static final int LARGEST_SAVE = 32 << 20;

  private final Transport transport = new Transport();
  private final RetryAfter retryAfter = new RetryAfter();
  private final Request folder;
  private final int sizeLimit;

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
  public Optional<RemoteCopy> read(String slot) throws IOException, InterruptedException {
    CallOutcome reply = send(request("GET", slot));
    if (reply.status() == 404 && !reply.isFromOtherOrigin()) {
      return Optional.empty();
    }
    check(reply);
    Optional<String> tag = reply.header("ETag").filter(each -> !each.startsWith("W/"));
    if (tag.isEmpty()) {
      throw new RemoteRefusedException(
          "The server gave no strong ETag for '" + slot + "', so writing it would not be safe");
    }
    return Optional.of(RemoteCopy.of(reply.body(), tag.get()));
  }

  @Override
  public boolean write(String slot, byte[] content, Optional<String> revision)
      throws IOException, InterruptedException {
    if (content.length > sizeLimit) {
      throw new RemoteRefusedException(
          "The save takes %s bytes, and could not be read back under the size limit of %s"
              .formatted(content.length, sizeLimit));
    }
    Request put = request("PUT", slot).withBody("application/octet-stream", content);
    String condition = revision.isPresent() ? "If-Match" : "If-None-Match";
    Reply reply = send(put.withHeader(condition, revision.orElse("*")));
    if (reply.status() == 412) {
      return false;
    }
    check(reply);
    return true;
  }

  private CallOutcome send(Request request) throws IOException, InterruptedException {
    Duration rest = retryAfter.left();
    if (!rest.isZero()) {
      throw new IOException(
          "%s has asked to be left alone for %s more seconds"
              .formatted(folder.uri().getHost(), rest.toSeconds() + 1));
    }
    CallOutcome reply = transport.await(request, sizeLimit);
    retryAfter.heed(reply);
    return reply;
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
