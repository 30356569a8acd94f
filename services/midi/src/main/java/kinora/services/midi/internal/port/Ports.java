package kinora.services.midi.internal.port;

import static java.lang.System.Logger.Level.WARNING;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import kinora.engine.api.Inbox;
import kinora.engine.api.internal.desktop.Daemons;
import kinora.engine.api.internal.hosting.HostedService;
import kinora.services.midi.Midi;
import kinora.services.midi.MidiEvent;
import kinora.services.midi.Song;
import kinora.services.midi.SongPlayer;
import kinora.services.midi.internal.song.Messages;
import kinora.services.midi.internal.song.SongCursor;

/** The MIDI service: the open ports, the songs that play, and the thread that talks to drivers. */
public final class Ports extends HostedService implements Midi {
  /** The JDK says nothing when a port is plugged in or out, so they are listed this often. */
  private static final double REFRESH_SECONDS = 1;

  private final Set<String> said = new HashSet<>();
  private final Set<PortConnection> open = new LinkedHashSet<>();
  private final List<SongCursor> cursors = new ArrayList<>();
  private final ExecutorService worker =
      Executors.newSingleThreadExecutor(Daemons.named("kinora-midi"));
  private double sinceRefresh;
  private volatile boolean refreshing;

  Inbox.Channel channel(Consumer<byte[]> receiver) {
    return host().inbox().open("MIDI", receiver);
  }

  void later(Runnable task) {
    if (!host().isReplaying() && !worker.isShutdown()) {
      worker.execute(task);
    }
  }

  /** Call it on the MIDI thread. */
  void warnOnce(String message) {
    if (said.add(message)) {
      System.getLogger("kinora.midi").log(WARNING, message);
    }
  }

  private <T extends PortConnection> T open(T port) {
    open.add(port);
    later(port::refresh);
    return port;
  }

  void release(PortConnection port) {
    if (open.remove(port)) {
      later(port::disconnect);
    }
  }

  @Override
  public void listInputs(Consumer<? super List<String>> callback) {
    list(true, callback);
  }

  @Override
  public void listOutputs(Consumer<? super List<String>> callback) {
    list(false, callback);
  }

  private void list(boolean inputs, Consumer<? super List<String>> callback) {
    Inbox.Channel channel =
        channel(bytes -> callback.accept(new String(bytes, UTF_8).lines().toList()));
    later(
        () -> {
          try (channel) {
            Stream<String> names = MidiDevices.list(inputs).stream().map(MidiDevices::name);
            channel.send(names.collect(Collectors.joining("\n")).getBytes(UTF_8));
          }
        });
  }

  @Override
  public Port listen(String name, Consumer<? super MidiEvent> listener) {
    return open(new Inlet(this, name, listener));
  }

  @Override
  public Output output(String name) {
    return open(new Outlet(this, name));
  }

  @Override
  public SongPlayer play(Song song, Consumer<? super MidiEvent> listener) {
    var cursor = new SongCursor(song, channel(bytes -> listener.accept(Messages.decode(bytes))));
    cursors.add(cursor);
    return cursor;
  }

  @Override
  public void beforeSteps() {
    cursors.removeIf(SongCursor::hasEnded);
    cursors.forEach(cursor -> cursor.advance(host().frameSeconds()));
    sinceRefresh += host().frameSeconds();
    if (sinceRefresh >= REFRESH_SECONDS && !refreshing && !open.isEmpty()) {
      sinceRefresh = 0;
      refreshing = true;
      open.forEach(port -> later(port::refresh));
      later(() -> refreshing = false);
    }
  }

  @Override
  public void portalFroze(boolean frozen) {
    for (PortConnection port : open) {
      if (frozen && port instanceof Outlet outlet) {
        later(outlet::silence);
      }
    }
  }

  @Override
  public void worldDiscarded() {
    cursors.clear();
    List.copyOf(open).forEach(PortConnection::close);
  }

  @Override
  public void close() {
    worldDiscarded();
    worker.shutdown();
    try {
      if (!worker.awaitTermination(5, TimeUnit.SECONDS)) {
        worker.shutdownNow();
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }
}
