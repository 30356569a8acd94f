package kinora.services.http.internal.client;

import static java.util.Objects.requireNonNull;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import kinora.engine.api.Inbox;
import kinora.engine.api.internal.hosting.HostInterfaces;
import kinora.engine.api.internal.hosting.HostInterfaces.OpenHost;
import kinora.engine.api.internal.hosting.HostedService;
import kinora.services.http.Http;
import kinora.services.http.Reply;
import kinora.services.http.Request;
import kinora.services.http.internal.message.CallOutcome;

/** The HTTP service: the calls whose callbacks are still to come. */
public final class HttpCalls extends HostedService implements Http {
  private final Transport transport = new Transport();
  private final Set<Pending> pending = new HashSet<>();
  private long replies;

  /** One call. */
  public final class Pending implements Call {
    private final CompletableFuture<CallOutcome> outcome;

    private Pending(CompletableFuture<CallOutcome> outcome) {
      this.outcome = outcome;
    }

    /** Returns the outcome, whose head has crossed the inbox. */
    private CallOutcome whole() {
      return requireNonNull(outcome.getNow(null));
    }

    @Override
    public void cancel() {
      pending.remove(this);
      outcome.cancel(true);
    }
  }

  @Override
  public Call send(Request request, Consumer<? super Reply> callback) {
    OpenHost host = HostInterfaces.open(host());
    var call =
        new Pending(host.isReplaying() ? new CompletableFuture<>() : transport.send(request));
    pending.add(call);
    Consumer<byte[]> receiver =
        bytes -> {
          if (pending.remove(call)) {
            CallOutcome arrived = CallOutcome.decode(bytes);
            callback.accept(
                arrived.isOnlyHead()
                    ? new RecordedReply(host.inbox(), ++replies, arrived, call::whole)
                    : arrived);
          }
        };
    Inbox.Channel channel = host.inbox().open("an HTTP reply", receiver);
    var unused =
        call.outcome
            .thenAccept(outcome -> channel.send(outcome.encodeHead()))
            .whenComplete((sent, cancelled) -> channel.close());
    return call;
  }

  @Override
  public void worldDiscarded() {
    List.copyOf(pending).forEach(Pending::cancel);
  }

  @Override
  public void close() {
    worldDiscarded();
  }
}
