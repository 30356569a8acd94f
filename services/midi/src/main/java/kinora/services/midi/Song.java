package kinora.services.midi;

import java.util.Comparator;
import java.util.List;
import kinora.engine.api.AssetDecoder;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.internal.filekind.WantedFile;
import kinora.services.midi.internal.song.SongFile;

/** Events in the order of their times. Immutable. */
public final class Song {
  /**
   * Reads a standard MIDI file of type 0 or 1 and at most 8 MiB, following its changes of tempo.
   */
  public static final AssetDecoder<Song> DECODER =
      file -> WantedFile.SONG.read(file, midi -> SongFile.read(midi.bytes()));

  private final List<MidiEvent> events;
  private final double duration;

  private Song(List<MidiEvent> events, double duration) {
    this.events = events;
    this.duration = duration;
  }

  /** Returns a song of these events, which lasts so many seconds or else until the last of them. */
  public static Song of(List<MidiEvent> events, double duration) {
    List<MidiEvent> sorted =
        events.stream().sorted(Comparator.comparingDouble(MidiEvent::time)).toList();
    double last = sorted.isEmpty() ? 0 : sorted.get(sorted.size() - 1).time();
    return new Song(sorted, Math.max(last, Require.nonNegative("duration", duration)));
  }

  /** Returns the events, as for drawing those that are still to come. */
  public List<MidiEvent> events() {
    return events;
  }

  /** Returns the length in seconds. */
  public double duration() {
    return duration;
  }
}
