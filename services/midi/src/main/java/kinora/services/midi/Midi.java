package kinora.services.midi;

import java.util.List;
import java.util.function.Consumer;
import kinora.services.midi.internal.port.Inlet;
import kinora.services.midi.internal.port.Outlet;
import kinora.services.midi.internal.port.Ports;

/**
 * MIDI, from {@code host.service(Midi.class)}. Ports are found, opened and written on a thread of
 * their own, and listeners run before a frame's steps. A port that is missing is reported once, and
 * starts to work within a second or so of being plugged in. A replay hears the recorded events and
 * opens no port. A restart closes everything.
 */
public sealed interface Midi permits Ports {
  /** Calls back with the names of the ports that send, such as keyboards. */
  void listInputs(Consumer<? super List<String>> callback);

  /**
   * Calls back with the names of the ports that receive. {@code Gervill} is the JDK's synthesizer.
   */
  void listOutputs(Consumer<? super List<String>> callback);

  /**
   * Listens to a port. An event's time is the seconds from the opening to its arrival.
   *
   * @param name a port's name or a part of it; {@code ""} takes the first port
   */
  Port listen(String name, Consumer<? super MidiEvent> listener);

  /**
   * Opens a port to send to.
   *
   * @param name a port's name or a part of it; {@code ""} takes the first port
   */
  Output output(String name);

  /**
   * Plays a song by the frames' time. Each event comes in the frame that reaches its time. Pass
   * {@link Output#send} to hear it.
   */
  SongPlayer play(Song song, Consumer<? super MidiEvent> listener);

  /** An open port. */
  sealed interface Port extends AutoCloseable permits Output, Inlet {
    /** Closes the port. Closing twice does nothing. */
    @Override
    void close();
  }

  /** A port that is sent to. Closing it releases the notes that are still down. */
  sealed interface Output extends Port permits Outlet {
    /** Sends an event as soon as may be, whatever its time. */
    void send(MidiEvent event);
  }
}
