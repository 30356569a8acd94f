package kinora.engine.loop.internal.host;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kinora.engine.api.internal.check.Throwables;
import kinora.engine.api.internal.hosting.HostInterfaces;
import kinora.engine.assets.internal.library.AssetLibrary;
import kinora.engine.loop.internal.journal.InboxArrival;
import kinora.engine.loop.internal.journal.InboxArrival.Kind;
import kinora.engine.loop.internal.journal.Journal;
import kinora.engine.loop.internal.platform.LoopPlatform;
import org.jspecify.annotations.Nullable;

/** The inbox. Work and channels are numbered as they are registered, which a replay repeats. */
public final class LoopInbox implements HostInterfaces.OpenInbox {
  private static final int PATIENCE_SECONDS = 60;

  private final LoopPlatform platform;
  private final Journal journal;
  private final AssetLibrary assets;
  private final AtomicInteger ids = new AtomicInteger();
  private final Map<Integer, Recipient> recipients = new ConcurrentHashMap<>();
  private final Queue<InboxArrival> posted = new ConcurrentLinkedQueue<>();
  private final Map<Object, CompletableFuture<?>> included = new ConcurrentHashMap<>();
  private final List<InboxArrival> fresh = new ArrayList<>();

  /** What the journal has seen. A restart in a callback leaves the rest for the next frame. */
  private final Queue<InboxArrival> due = new ArrayDeque<>();

  private boolean forTheRun;

  private sealed interface Recipient {
    boolean forTheRun();
  }

  /** Its future gives the callback to run, once the work has ended. */
  private record Work(boolean forTheRun, CompletableFuture<Runnable> ended) implements Recipient {}

  private record Receiver(boolean forTheRun, String name, Consumer<byte[]> consumer)
      implements Recipient {}

  LoopInbox(LoopPlatform platform, Journal journal, AssetLibrary assets) {
    this.platform = platform;
    this.journal = journal;
    this.assets = assets;
  }

  @Override
  public <T> void whenDone(
      CompletionStage<T> work, Consumer<? super T> onResult, Consumer<Throwable> onFailure) {
    Objects.requireNonNull(work, "work");
    Objects.requireNonNull(onResult, "onResult");
    Objects.requireNonNull(onFailure, "onFailure");
    var ended = new CompletableFuture<Runnable>();
    int id = register(new Work(forTheRun, ended));
    work.whenComplete(
        (result, failure) -> {
          Runnable callback =
              failure == null
                  ? () -> onResult.accept(result)
                  : () -> onFailure.accept(Throwables.unwrapped(failure));
          post(InboxArrival.of(Kind.WORK, id, ""));
          ended.complete(callback);
        });
  }

  @Override
  public void include(CompletableFuture<?> work) {
    var ticket = new Object();
    included.put(ticket, work);
    var unused = work.whenComplete((result, failure) -> included.remove(ticket));
  }

  @Override
  public Channel open(String name, Consumer<byte[]> receiver) {
    Objects.requireNonNull(name, "name");
    Objects.requireNonNull(receiver, "receiver");
    return new Sender(register(new Receiver(forTheRun, name, receiver)), name);
  }

  @Override
  public byte[] read(String name, Supplier<byte[]> source) {
    Objects.requireNonNull(name, "name");
    return journal.read(
        name,
        () ->
            Objects.requireNonNull(
                source.get(), () -> "The source of '" + name + "' gave null; return no bytes"));
  }

  @Override
  public byte @Nullable [] readPart(String name, Supplier<byte[]> source) {
    return journal.part(name, source);
  }

  /** Runs an action whose registrations outlive restarts. */
  void registeringForTheRun(Runnable action) {
    boolean before = forTheRun;
    forTheRun = true;
    try {
      action.run();
    } finally {
      forTheRun = before;
    }
  }

  /**
   * Takes this frame's arrivals through the journal.
   *
   * @param waitForAssets whether every background load counts as having arrived
   */
  public void collect(boolean waitForAssets) {
    if (!journal.isPlayback()) {
      for (int id : waitForAssets ? assets.started() : assets.ended()) {
        InboxArrival arrival = InboxArrival.of(Kind.ASSET, id, "");
        if (!due.contains(arrival)) {
          fresh.add(arrival);
        }
      }
      for (InboxArrival arrival = posted.poll(); arrival != null; arrival = posted.poll()) {
        if (recipients.containsKey(arrival.id())) {
          fresh.add(arrival);
        }
      }
    }
    journal.arrivals(fresh);
    for (int i = 0; i < fresh.size(); i++) {
      checkAwaited(fresh.get(i));
      due.add(fresh.get(i));
    }
    fresh.clear();
  }

  /** Runs the callback of the next arrival, and returns false if there was none. */
  public boolean deliverOne() {
    InboxArrival arrival = due.poll();
    if (arrival == null) {
      return false;
    }
    if (arrival.kind() == Kind.ASSET) {
      assets.deliver(arrival.id());
      return true;
    }
    Recipient recipient =
        arrival.kind() == Kind.MESSAGE
            ? recipients.get(arrival.id())
            : recipients.remove(arrival.id());
    if (recipient instanceof Work work) {
      await(work.ended()).run();
    } else if (recipient instanceof Receiver receiver && arrival.kind() == Kind.MESSAGE) {
      receiver.consumer().accept(arrival.message());
    }
    return true;
  }

  /** Waits until all the work that was registered has ended. */
  public void awaitWork() {
    for (CompletableFuture<?> work : included.values()) {
      await(work.handle((result, failure) -> () -> {}));
    }
    for (Recipient recipient : recipients.values()) {
      if (recipient instanceof Work work) {
        await(work.ended());
      }
    }
  }

  /** Forgets what the discarded world registered. */
  void worldDiscarded() {
    recipients.values().removeIf(recipient -> !recipient.forTheRun());
    assets.dropCallbacks();
  }

  private void checkAwaited(InboxArrival arrival) {
    Recipient recipient = recipients.get(arrival.id());
    boolean awaited =
        switch (arrival.kind()) {
          case ASSET -> !journal.isPlayback() || assets.isWaiting(arrival.id());
          case WORK -> recipient instanceof Work;
          case MESSAGE, CHANNEL_CLOSED ->
              recipient instanceof Receiver receiver && receiver.name().equals(arrival.name());
        };
    if (!awaited) {
      throw journal.differs(
          arrival.name().isEmpty()
              ? "work ends that the game did not start"
              : "the game has not opened the channel " + arrival.name().replaceAll("\\p{Cc}", "?"));
    }
  }

  private Runnable await(CompletableFuture<Runnable> ended) {
    Runnable tooLate =
        () -> {
          throw journal.differs("work has not ended after " + PATIENCE_SECONDS + " seconds");
        };
    return platform.await(ended, PATIENCE_SECONDS, tooLate);
  }

  private int register(Recipient recipient) {
    int id = ids.getAndIncrement();
    recipients.put(id, recipient);
    return id;
  }

  private void post(InboxArrival arrival) {
    if (!journal.isPlayback() && recipients.containsKey(arrival.id())) {
      posted.add(arrival);
    }
  }

  private final class Sender implements HostInterfaces.OpenChannel {
    private final int id;
    private final String name;
    private boolean closed;

    Sender(int id, String name) {
      this.id = id;
      this.name = name;
    }

    @Override
    public synchronized void send(byte[] message) {
      if (!closed) {
        post(new InboxArrival(Kind.MESSAGE, id, name, message.clone()));
      }
    }

    @Override
    public synchronized void close() {
      if (!closed) {
        closed = true;
        post(InboxArrival.of(Kind.CHANNEL_CLOSED, id, name));
      }
    }
  }
}
