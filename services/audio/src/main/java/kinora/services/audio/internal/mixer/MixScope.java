package kinora.services.audio.internal.mixer;

import static java.util.Objects.requireNonNull;

import java.util.List;
import kinora.engine.api.shape.Point;
import kinora.services.audio.AudioScope;
import kinora.services.audio.Bus;
import kinora.services.audio.Music;
import kinora.services.audio.Sound;
import kinora.services.audio.Voice;
import kinora.services.audio.internal.recording.MusicTrack;
import kinora.services.audio.internal.recording.SoundClip;
import org.jspecify.annotations.Nullable;

/** Whose a voice is, and where it is heard from. Only the frame thread uses it. */
public final class MixScope implements AudioScope {
  private final Mixer mixer;
  private final @Nullable MixScope parent;
  private @Nullable List<Point> listeners;
  private @Nullable HearingRange range;
  private boolean closed;

  MixScope(Mixer mixer, @Nullable MixScope parent) {
    this.mixer = mixer;
    this.parent = parent;
  }

  List<Point> listeners() {
    if (listeners != null) {
      return listeners;
    }
    return parent == null ? List.of(Point.ORIGIN) : parent.listeners();
  }

  HearingRange range() {
    if (range != null) {
      return range;
    }
    return parent == null
        ? HearingRange.across(mixer.host().visibleBounds().width())
        : parent.range();
  }

  void forgetHearing() {
    listeners = null;
    range = null;
  }

  boolean isClosed() {
    return closed || (parent != null && parent.isClosed());
  }

  @Override
  public Voice play(Sound sound) {
    var clip = (SoundClip) requireNonNull(sound, "sound");
    return play(new SoundPlayhead(clip.looped()), EFFECTS).setLooping(clip.hasLoopPoints());
  }

  @Override
  public Voice play(Music music) {
    var track = (MusicTrack) requireNonNull(music, "music");
    return play(new MusicPlayhead(track), MUSIC).setLooping(track.loop() != null);
  }

  private Voice play(VoicePlayhead playhead, String bus) {
    var voice = new MixVoice(mixer, this, playhead, mixer.bus(bus));
    voice.stopped = isClosed();
    mixer.add(voice);
    return voice;
  }

  @Override
  public AudioScope child() {
    return new MixScope(mixer, this);
  }

  @Override
  public void setListener(Point listener) {
    listeners = List.of(requireNonNull(listener, "listener"));
  }

  @Override
  public void setListeners(List<Point> listeners) {
    if (listeners.isEmpty()) {
      throw new IllegalArgumentException(
          "listeners must hold at least one point, but is empty; to hear nothing, mute a bus");
    }
    this.listeners = List.copyOf(listeners);
  }

  @Override
  public void setRange(double near, double far) {
    range = new HearingRange(near, far);
  }

  @Override
  public Bus bus(String name) {
    return mixer.bus(name);
  }

  @Override
  public Bus master() {
    return mixer.master();
  }

  @Override
  public void setVoiceLimit(int voices) {
    mixer.setVoiceLimit(voices);
  }

  @Override
  public boolean hasDevice() {
    return mixer.hasDevice();
  }

  @Override
  public void close() {
    closed = true;
    mixer.stop(voice -> voice.scope.isClosed() && !voice.isFadingOut());
  }
}
