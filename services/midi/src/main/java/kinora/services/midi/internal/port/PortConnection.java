package kinora.services.midi.internal.port;

import javax.sound.midi.MidiDevice;
import javax.sound.midi.MidiUnavailableException;
import org.jspecify.annotations.Nullable;

/**
 * A game's end of a named port, which is connected whenever the port is plugged in. It belongs to
 * the MIDI thread.
 *
 * @param <T> a transmitter or a receiver
 */
final class PortConnection<T> {
  private final MidiDevices devices;
  private final boolean input;
  private final String name;
  private final End<T> end;
  private @Nullable Connection<T> connection;

  /** Opens and closes one end of an open device. */
  interface End<T> {
    T open(MidiDevice device) throws MidiUnavailableException;

    void close(T opened);
  }

  private record Connection<T>(MidiDevice device, T opened) {}

  PortConnection(MidiDevices devices, boolean input, String name, End<T> end) {
    this.devices = devices;
    this.input = input;
    this.name = name;
    this.end = end;
  }

  /** Returns the open end, or null while there is no port. */
  @Nullable T opened() {
    return connection == null ? null : connection.opened;
  }

  /** Lets go of a port that has been unplugged, and takes one that has appeared. */
  void refresh() {
    if (connection != null && !MidiDevices.isPresent(connection.device)) {
      disconnect();
    }
    if (connection == null) {
      connection = devices.open(input, name, this::connect);
    }
  }

  void disconnect() {
    Connection<T> old = connection;
    connection = null;
    if (old != null) {
      end.close(old.opened);
      MidiDevices.closeIfIdle(old.device);
    }
  }

  private Connection<T> connect(MidiDevice device) throws MidiUnavailableException {
    device.open();
    return new Connection<>(device, end.open(device));
  }
}
