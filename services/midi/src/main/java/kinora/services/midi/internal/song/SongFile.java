package kinora.services.midi.internal.song;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.sound.midi.InvalidMidiDataException;
import javax.sound.midi.MetaMessage;
import javax.sound.midi.MidiEvent;
import javax.sound.midi.MidiSystem;
import javax.sound.midi.Sequence;
import kinora.engine.api.internal.check.Require;
import kinora.services.midi.Song;

/** Reads a standard MIDI file, and turns its ticks into seconds. */
public final class SongFile {
  private static final int MOST_BYTES = 8 << 20;
  private static final int SET_TEMPO = 0x51;

  private SongFile() {}

  public static Song read(byte[] file) throws IOException {
    if (file.length > MOST_BYTES) {
      throw new IOException("it has " + file.length + " bytes, and the limit is 8 MiB");
    }
    Sequence sequence;
    try {
      sequence = MidiSystem.getSequence(new ByteArrayInputStream(file));
    } catch (InvalidMidiDataException | IOException e) {
      throw new IOException("it is not a whole standard MIDI file of type 0 or 1", e);
    }
    int declared = ByteBuffer.wrap(file).getChar(10);
    if (sequence.getTracks().length < declared) {
      throw new IOException(
          "it is cut short: it has %d of its %d tracks"
              .formatted(sequence.getTracks().length, declared));
    }
    return timed(sequence);
  }

  private static Song timed(Sequence sequence) {
    List<MidiEvent> merged =
        Stream.of(sequence.getTracks())
            .flatMap(track -> IntStream.range(0, track.size()).mapToObj(track::get))
            .sorted(Comparator.comparingLong(MidiEvent::getTick))
            .toList();
    boolean beats = sequence.getDivisionType() == Sequence.PPQ;
    int resolution = Require.between("its ticks a beat", sequence.getResolution(), 1, 32_767);
    double tickSeconds = (beats ? 0.5 : 1.0 / sequence.getDivisionType()) / resolution;
    List<kinora.services.midi.MidiEvent> events = new ArrayList<>();
    long tempoTick = 0;
    double tempoTime = 0;
    double time = 0;
    for (MidiEvent event : merged) {
      time = tempoTime + (event.getTick() - tempoTick) * tickSeconds;
      Messages.toEvent(event.getMessage(), time).ifPresent(events::add);
      if (beats
          && event.getMessage() instanceof MetaMessage meta
          && meta.getType() == SET_TEMPO
          && meta.getData().length == 3) {
        tempoTick = event.getTick();
        tempoTime = time;
        tickSeconds = new BigInteger(1, meta.getData()).intValue() / 1e6 / resolution;
      }
    }
    return Song.of(events, time);
  }
}
