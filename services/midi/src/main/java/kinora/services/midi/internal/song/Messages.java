package kinora.services.midi.internal.song;

import java.nio.ByteBuffer;
import java.util.Arrays;
import java.util.Optional;
import javax.sound.midi.InvalidMidiDataException;
import javax.sound.midi.MidiMessage;
import javax.sound.midi.ShortMessage;
import kinora.services.midi.MidiEvent;
import kinora.services.midi.MidiEvent.Kind;

/** Events as the JDK's messages, and as bytes for the inbox. */
public final class Messages {
  private static final Kind[] KINDS = Kind.values();
  private static final int BEND_CENTRE = 8192;

  private Messages() {}

  /** Returns nothing for a system message, such as a clock tick. */
  public static Optional<MidiEvent> toEvent(MidiMessage message, double time) {
    if (!(message instanceof ShortMessage data) || data.getStatus() >= 0xF0) {
      return Optional.empty();
    }
    Kind kind = KINDS[(data.getStatus() >> 4) - 8];
    int first = data.getData1() & 127;
    int second = data.getData2() & 127;
    int channel = data.getChannel();
    return Optional.of(
        switch (kind) {
          case PITCH_BEND ->
              new MidiEvent(time, kind, channel, 0, (second << 7 | first) - BEND_CENTRE);
          case CHANNEL_PRESSURE -> new MidiEvent(time, kind, channel, 0, first);
          default -> new MidiEvent(time, kind, channel, first, second);
        });
  }

  public static ShortMessage toMessage(MidiEvent event) {
    int status = (8 + code(event.kind())) << 4 | event.channel();
    int bend = event.value() + BEND_CENTRE;
    try {
      return switch (event.kind()) {
        case PITCH_BEND -> new ShortMessage(status, bend & 127, bend >> 7);
        case CHANNEL_PRESSURE -> new ShortMessage(status, event.value(), 0);
        default -> new ShortMessage(status, event.number(), event.value());
      };
    } catch (InvalidMidiDataException e) {
      throw new IllegalArgumentException(event + " is not valid MIDI", e);
    }
  }

  private static int code(Kind kind) {
    return Arrays.binarySearch(KINDS, kind);
  }

  public static byte[] encode(MidiEvent event) {
    return ByteBuffer.allocate(13)
        .putDouble(event.time())
        .put((byte) code(event.kind()))
        .put((byte) event.channel())
        .put((byte) event.number())
        .putShort((short) event.value())
        .array();
  }

  public static MidiEvent decode(byte[] bytes) {
    ByteBuffer in = ByteBuffer.wrap(bytes);
    return new MidiEvent(in.getDouble(), KINDS[in.get()], in.get(), in.get(), in.getShort());
  }
}
