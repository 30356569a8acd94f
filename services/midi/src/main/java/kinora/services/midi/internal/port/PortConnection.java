package kinora.services.midi.internal.port;

import static java.util.Objects.requireNonNull;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import javax.sound.midi.MidiDevice;
import javax.sound.midi.MidiUnavailableException;
import org.jspecify.annotations.Nullable;

/**
 * A game's end of a named port, which is connected whenever the port is plugged in. Connecting and
 * disconnecting belong to the MIDI thread.
 */
abstract class PortConnection {
  final Ports ports;
  private final boolean input;
  private final String name;
  private @Nullable Connection connection;

  private record Connection(MidiDevice device, Runnable detach) {}

  PortConnection(Ports ports, boolean input, String name) {
    this.ports = ports;
    this.input = input;
    this.name = requireNonNull(name, "name");
  }

  /** Takes a transmitter or a receiver of an open device, and returns what gives it back. */
  abstract Runnable attach(MidiDevice device) throws MidiUnavailableException;

  public abstract void close();

  /** Lets go of a port that has been unplugged, and takes one that has appeared. */
  final void refresh() {
    if (connection != null && !MidiDevices.isPresent(connection.device)) {
      disconnect();
    }
    if (connection == null) {
      connect();
    }
  }

  private void connect() {
    String port =
        "MIDI " + (input ? "input" : "output") + (name.isEmpty() ? "" : " '" + name + "'");
    List<MidiDevice> devices = MidiDevices.list(input);
    Optional<MidiDevice> found =
        devices.stream()
            .filter(device -> MidiDevices.name(device).contains(name))
            .min(Comparator.comparing(device -> !MidiDevices.name(device).equals(name)));
    if (found.isEmpty()) {
      List<String> names = devices.stream().map(MidiDevices::name).toList();
      ports.warnOnce("There is no " + port + (names.isEmpty() ? "." : "; there are " + names));
      return;
    }
    try {
      found.get().open();
      connection = new Connection(found.get(), attach(found.get()));
    } catch (MidiUnavailableException | RuntimeException e) {
      ports.warnOnce("The " + port + " cannot be opened: " + e.getMessage());
    }
  }

  final void disconnect() {
    Connection old = connection;
    connection = null;
    if (old != null) {
      old.detach.run();
      MidiDevices.closeIfIdle(old.device);
    }
  }
}
