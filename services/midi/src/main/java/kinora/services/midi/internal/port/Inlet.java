package kinora.services.midi.internal.port;

import java.util.function.Consumer;
import javax.sound.midi.MidiDevice;
import javax.sound.midi.MidiMessage;
import javax.sound.midi.MidiUnavailableException;
import javax.sound.midi.Receiver;
import javax.sound.midi.Transmitter;
import kinora.engine.api.Inbox;
import kinora.services.midi.Midi;
import kinora.services.midi.MidiEvent;
import kinora.services.midi.internal.song.Messages;

/** A port that is listened to. */
public final class Inlet implements Midi.Port {
  private final Ports ports;
  private final Inbox.Channel channel;
  private final PortConnection<Transmitter> plug;
  private boolean closed;

  Inlet(Ports ports, String name, Consumer<? super MidiEvent> listener) {
    this.ports = ports;
    channel =
        ports.channel(
            bytes -> {
              if (!closed) {
                listener.accept(Messages.decode(bytes));
              }
            });
    var end = new Transmitters(new Forwarder(channel, System.nanoTime()));
    plug = new PortConnection<>(ports.devices, true, name, end);
    ports.later(plug::refresh);
  }

  /** Looks for the port again. Call it on the MIDI thread. */
  void refresh() {
    plug.refresh();
  }

  private record Transmitters(Receiver receiver) implements PortConnection.End<Transmitter> {
    @Override
    public Transmitter open(MidiDevice device) throws MidiUnavailableException {
      Transmitter transmitter = device.getTransmitter();
      transmitter.setReceiver(receiver);
      return transmitter;
    }

    @Override
    public void close(Transmitter transmitter) {
      transmitter.close();
    }
  }

  private record Forwarder(Inbox.Channel channel, long opened) implements Receiver {
    @Override
    public void send(MidiMessage message, long deviceTime) {
      Messages.toEvent(message, (System.nanoTime() - opened) / 1e9)
          .ifPresent(event -> channel.send(Messages.encode(event)));
    }

    @Override
    public void close() {}
  }

  @Override
  public void close() {
    closed = true;
    channel.close();
    ports.release(this, plug::disconnect);
  }
}
