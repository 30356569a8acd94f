package kinora.services.midi.internal.song;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import kinora.services.midi.MidiEvent;
import kinora.services.midi.MidiEvent.Kind;

/** The keys and sustain pedals that are down, which would sound for ever if left. */
public final class HeldNotes {
  private static final int SUSTAIN = 64;

  private final Set<MidiEvent> releases = new LinkedHashSet<>();

  public void see(MidiEvent event) {
    if (event.kind() == Kind.NOTE_ON || event.kind() == Kind.NOTE_OFF) {
      hold(MidiEvent.noteOff(event.channel(), event.number()), event.kind() == Kind.NOTE_ON);
    } else if (event.kind() == Kind.CONTROL && event.number() == SUSTAIN) {
      hold(new MidiEvent(0, Kind.CONTROL, event.channel(), SUSTAIN, 0), event.value() >= 64);
    }
  }

  private void hold(MidiEvent release, boolean down) {
    if (down) {
      releases.add(release);
    } else {
      releases.remove(release);
    }
  }

  /** Returns the events that let everything up, and forgets it. */
  public List<MidiEvent> release() {
    List<MidiEvent> events = List.copyOf(releases);
    releases.clear();
    return events;
  }
}
