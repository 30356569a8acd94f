package kinora.services.midi.internal.port;

import static java.util.Objects.requireNonNull;

import javax.sound.midi.MidiDevice;
import javax.sound.midi.MidiUnavailableException;
import javax.sound.midi.Receiver;
import kinora.services.midi.Midi;
import kinora.services.midi.MidiEvent;
import kinora.services.midi.internal.song.HeldNotes;
import kinora.services.midi.internal.song.Messages;

/** A port that is sent to. Its fields belong to the MIDI thread. */
public final class Outlet implements Midi.Output {
  private final Ports ports;
  private final HeldNotes held = new HeldNotes();
  private final PortConnection<Receiver> plug;

  private static final class Receivers implements PortConnection.End<Receiver> {
    @Override
    public Receiver open(MidiDevice device) throws MidiUnavailableException {
      return device.getReceiver();
    }

    @Override
    public void close(Receiver receiver) {
      receiver.close();
    }
  }

  Outlet(Ports ports, String name) {
    this.ports = ports;
    plug = new PortConnection<>(ports.devices, false, name, new Receivers());
    ports.later(plug::refresh);
  }

  /** Looks for the port again. Call it on the MIDI thread. */
  void refresh() {
    plug.refresh();
  }

  @Override
  public void send(MidiEvent event) {
    requireNonNull(event, "event");
    ports.later(() -> write(event));
  }

  private void write(MidiEvent event) {
    Receiver receiver = plug.opened();
    if (receiver != null) {
      held.see(event);
      try {
        receiver.send(Messages.toMessage(event), -1);
      } catch (IllegalStateException e) {
        plug.disconnect(); // The next look for the port says that it has gone.
      }
    }
  }

  /** Lets every note up. Call it on the MIDI thread. */
  void silence() {
    held.release().forEach(this::write);
  }

  @Override
  public void close() {
    ports.release(
        this,
        () -> {
          silence();
          plug.disconnect();
        });
  }
}
