package kinora.services.midi.internal.song;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import kinora.engine.api.Inbox;
import kinora.engine.api.internal.check.Require;
import kinora.services.midi.MidiEvent;
import kinora.services.midi.MidiEvent.Kind;
import kinora.services.midi.Song;
import kinora.services.midi.SongPlayer;

/** Walks through a song. Its events go through the inbox, where a listener may restart the game. */
public final class SongCursor implements SongPlayer {
  /** A shorter loop could flood a frame with events. */
  private static final double SHORTEST_LOOP = 0.01;

  private final Song song;
  private final Inbox.Channel channel;
  private final HeldNotes held = new HeldNotes();
  private int next;
  private double position;
  private double speed = 1;
  private boolean paused;
  private boolean looping;
  private boolean ended;

  public SongCursor(Song song, Inbox.Channel channel) {
    this.song = song;
    this.channel = channel;
  }

  public void advance(double seconds) {
    if (paused || ended) {
      return;
    }
    double target = position + seconds * speed;
    while (target >= song.duration() && looping && song.duration() >= SHORTEST_LOOP) {
      playTo(song.duration());
      release();
      target -= song.duration();
      next = 0;
    }
    playTo(Math.min(target, song.duration()));
    if (position == song.duration()) {
      stop();
    }
  }

  private void playTo(double time) {
    position = time;
    for (; next < song.events().size() && song.events().get(next).time() <= time; next++) {
      send(song.events().get(next));
    }
  }

  private void send(MidiEvent event) {
    held.see(event);
    channel.send(Messages.encode(event));
  }

  private void release() {
    held.release().forEach(event -> send(event.at(position)));
  }

  @Override
  public double position() {
    return position;
  }

  @Override
  public boolean hasEnded() {
    return ended;
  }

  @Override
  public SongPlayer setPaused(boolean paused) {
    this.paused = paused;
    if (paused) {
      release();
    }
    return this;
  }

  @Override
  public SongPlayer setLooping(boolean looping) {
    this.looping = looping;
    return this;
  }

  @Override
  public SongPlayer setSpeed(double factor) {
    speed = Require.between("factor", factor, 0.01, 100);
    return this;
  }

  @Override
  public void seek(double seconds) {
    double target = Math.min(Require.nonNegative("seconds", seconds), song.duration());
    if (ended) {
      return;
    }
    release();
    position = target;
    Map<List<Object>, MidiEvent> settings = new LinkedHashMap<>();
    List<MidiEvent> events = song.events();
    for (next = 0; next < events.size() && events.get(next).time() < position; next++) {
      MidiEvent event = events.get(next);
      Kind kind = event.kind();
      if (kind == Kind.CONTROL || kind == Kind.PROGRAM || kind == Kind.PITCH_BEND) {
        List<Object> key =
            List.of(kind, event.channel(), kind == Kind.CONTROL ? event.number() : 0);
        settings.remove(key);
        settings.put(key, event);
      }
    }
    settings.values().forEach(this::send);
  }

  @Override
  public void stop() {
    release();
    ended = true;
    channel.close();
  }
}
