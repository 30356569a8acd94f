package kinora.services.audio.internal.mixer;

import static java.util.Objects.requireNonNull;

import java.util.List;
import java.util.function.Supplier;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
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
  private final Supplier<List<Rect>> views;
  private @Nullable List<Point> listeners;
  private @Nullable HearingRange range;
  private @Nullable Hearing hearing;
  private boolean closed;

  /** How this scope's voices are heard at the end of a frame. */
  record Hearing(long frame, List<Point> listeners, HearingRange range) {}

  /** The views are parts of the world, which give the listeners and the range unless one is set. */
  MixScope(Mixer mixer, @Nullable MixScope parent, Supplier<List<Rect>> views) {
    this.mixer = mixer;
    this.parent = parent;
    this.views = views;
  }

  Hearing hearing() {
    if (hearing == null || hearing.frame != mixer.frames) {
      List<Rect> seen = views.get();
      double widest = seen.stream().mapToDouble(Rect::width).max().orElseThrow();
      hearing =
          new Hearing(
              mixer.frames,
              listenersOr(seen.stream().map(Rect::center).toList()),
              rangeOr(HearingRange.across(widest)));
    }
    return hearing;
  }

  private List<Point> listenersOr(List<Point> unset) {
    return listeners != null ? listeners : parent == null ? unset : parent.listenersOr(unset);
  }

  private HearingRange rangeOr(HearingRange unset) {
    return range != null ? range : parent == null ? unset : parent.rangeOr(unset);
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
    return new MixScope(mixer, this, views);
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
    return new ScopedBus(mixer.bus(name), this);
  }

  @Override
  public Bus master() {
    return new ScopedBus(mixer.mix.master, this);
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
    // First, since a voice can finish its fade once the scope has let its bus go on.
    mixer.allBuses().forEach(MixBus::undoClosedScopes);
    mixer.stop(voice -> voice.scope.isClosed() && !voice.isFadingOut());
  }
}
