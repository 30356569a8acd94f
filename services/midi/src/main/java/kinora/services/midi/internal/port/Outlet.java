package kinora.services.midi.internal.port;

import static java.util.Objects.requireNonNull;

import javax.sound.midi.MidiDevice;
import javax.sound.midi.MidiUnavailableException;
import javax.sound.midi.Receiver;
import kinora.services.midi.Midi;
import kinora.services.midi.MidiEvent;
import kinora.services.midi.internal.song.HeldNotes;
import kinora.services.midi.internal.song.Messages;
import org.jspecify.annotations.Nullable;

/** A port that is sent to. Its fields belong to the MIDI thread. */
public final class Outlet extends PortConnection implements Midi.Output {
  private final HeldNotes held = new HeldNotes();
  private @Nullable Receiver receiver;

  Outlet(Ports ports, String name) {
    super(ports, false, name);
  }

  @Override
  Runnable attach(MidiDevice device) throws MidiUnavailableException {
    Receiver taken = device.getReceiver();
    receiver = taken;
    return () -> {
      receiver = null;
      taken.close();
    };
  }

  @Override
  public void send(MidiEvent event) {
    requireNonNull(event, "event");
    ports.later(() -> write(event));
  }

  private void write(MidiEvent event) {
    if (receiver != null) {
      held.see(event);
      try {
        receiver.send(Messages.toMessage(event), -1);
      } catch (IllegalStateException e) {
        disconnect(); // The next look for the port says that it has gone.
      }
    }
  }

  /** Lets every note up. Call it on the MIDI thread. */
  void silence() {
    held.release().forEach(this::write);
  }

  @Override
  public void close() {
    ports.later(this::silence);
    ports.release(this);
  }
}
