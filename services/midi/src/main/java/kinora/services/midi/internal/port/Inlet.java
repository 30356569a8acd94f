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
public final class Inlet extends PortConnection implements Midi.Port {
  private final Inbox.Channel channel;
  private final long opened = System.nanoTime();
  private boolean closed;

  Inlet(Ports ports, String name, Consumer<? super MidiEvent> listener) {
    super(ports, true, name);
    channel =
        ports.channel(
            bytes -> {
              if (!closed) {
                listener.accept(Messages.decode(bytes));
              }
            });
  }

  @Override
  Runnable attach(MidiDevice device) throws MidiUnavailableException {
    Transmitter transmitter = device.getTransmitter();
    transmitter.setReceiver(new Forwarder(channel, opened));
    return transmitter::close;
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
    ports.release(this);
  }
}
