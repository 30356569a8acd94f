package kinora.services.http.internal.client;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Function;
import java.util.function.Supplier;
import kinora.engine.api.internal.hosting.HostInterfaces;
import kinora.services.http.Reply;

/** The reply that a game gets. Its body and each header enter a recording when first read. */
public final class RecordedReply implements Reply {
  private final HostInterfaces.OpenInbox inbox;
  private final String name;
  private final Reply head;
  private final Supplier<? extends Reply> whole;
  private final Map<String, byte[]> parts = new ConcurrentHashMap<>();

  /** A replay has only the head, and never asks for the whole. */
  RecordedReply(
      HostInterfaces.OpenInbox inbox, long number, Reply head, Supplier<? extends Reply> whole) {
    this.inbox = inbox;
    name = "HTTP reply " + number;
    this.head = head;
    this.whole = whole;
  }

  @Override
  public int status() {
    return head.status();
  }

  @Override
  public Optional<Failure> failure() {
    return head.failure();
  }

  @Override
  public String summary() {
    return head.summary();
  }

  /** A colon comes first, to tell an empty header from none. */
  @Override
  public Optional<String> header(String name) {
    byte[] line =
        part(
            "the header " + name.toLowerCase(Locale.ROOT),
            reply -> reply.header(name).map(value -> ":" + value).orElse("").getBytes(UTF_8));
    return line.length == 0 ? Optional.empty() : Optional.of(new String(line, UTF_8).substring(1));
  }

  @Override
  public byte[] body() {
    return part("the body", Reply::body).clone();
  }

  /** A part that a replay's picture lacks is empty but not kept, so a step still misses it. */
  private byte[] part(String part, Function<Reply, byte[]> source) {
    byte[] bytes =
        parts.computeIfAbsent(
            part, key -> inbox.readPart(key + " of " + name, () -> source.apply(whole.get())));
    return bytes == null ? new byte[0] : bytes;
  }

  @Override
  public String toString() {
    return summary();
  }
}
