package kinora.services.audio.internal.mixer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import kinora.engine.api.Host;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.internal.hosting.HostedService;
import kinora.engine.api.internal.hosting.ScopedService;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.services.audio.Audio;
import kinora.services.audio.AudioScope;
import kinora.services.audio.Bus;
import kinora.services.audio.Music;
import kinora.services.audio.Sound;
import kinora.services.audio.Voice;
import kinora.services.audio.internal.platform.MixClock;
import kinora.services.audio.internal.platform.SoundDevice;
import org.jspecify.annotations.Nullable;

/** The audio service, as the frame thread sees it. */
public final class Mixer extends HostedService implements Audio, ScopedService {
  final Mix mix = new Mix(new MixBus(this));
  final MixScope root = new MixScope(this, null, this::screen);

  /** The frames that have ended. */
  long frames;

  private final Map<String, MixBus> buses = new ConcurrentHashMap<>();
  private final List<MixVoice> fresh = new ArrayList<>();
  private final List<MixVoice> handedIn = new ArrayList<>();
  private final int sampleRate;
  private final @Nullable Consumer<float[]> listener;
  private @Nullable MixClock clock;

  public Mixer() {
    this(0, null);
  }

  public Mixer(int sampleRate, @Nullable Consumer<float[]> listener) {
    this.sampleRate = sampleRate;
    this.listener = listener;
  }

  @Override
  public void start(Host host) {
    boolean aloud = listener == null && !host.isHeadless() && !host.isReplaying();
    super.start(host);
    clock = aloud ? SpeakerOutput.start(mix) : new FrameOutput(mix, sampleRate, listener);
  }

  @Override
  public Voice play(Sound sound) {
    return root.play(sound);
  }

  @Override
  public Voice play(Music music) {
    return root.play(music);
  }

  /** Takes a voice, which starts at the end of the frame. */
  void add(MixVoice voice) {
    fresh.add(voice);
  }

  @Override
  public AudioScope child() {
    return root.child();
  }

  @Override
  public AudioScope scope(Supplier<List<Rect>> views) {
    return new MixScope(this, root, views);
  }

  private List<Rect> screen() {
    return List.of(host().visibleBounds().toRect());
  }

  @Override
  public void setListener(Point listener) {
    root.setListener(listener);
  }

  @Override
  public void setListeners(List<Point> listeners) {
    root.setListeners(listeners);
  }

  @Override
  public void setRange(double near, double far) {
    root.setRange(near, far);
  }

  @Override
  public MixBus bus(String name) {
    return buses.computeIfAbsent(name, key -> new MixBus(this));
  }

  @Override
  public Bus master() {
    return mix.master;
  }

  @Override
  public void setVoiceLimit(int voices) {
    mix.limit = Require.between("voices", voices, 1, SoundDevice.SOURCES);
  }

  @Override
  public boolean hasDevice() {
    return mix.device() != null;
  }

  Stream<MixBus> allBuses() {
    return Stream.concat(Stream.of(mix.master), buses.values().stream());
  }

  void stop(Predicate<MixVoice> which) {
    Stream.concat(fresh.stream(), handedIn.stream()).filter(which).forEach(MixVoice::stop);
  }

  @Override
  public void afterSteps() {
    handedIn.removeIf(MixVoice::hasEnded);
    handedIn.addAll(fresh);
    frames++;
    handedIn.forEach(MixVoice::endFrame);
    mix.arriving.addAll(fresh);
    fresh.clear();
    requireNonNull(clock).frame(host().frameSeconds());
  }

  @Override
  public void portalFroze(boolean frozen) {
    mix.held = frozen;
  }

  @Override
  public void portalMuted(boolean muted) {
    mix.silenced = muted;
  }

  @Override
  public void worldDiscarded() {
    stop(voice -> true);
    root.forgetHearing();
    allBuses().forEach(MixBus::reset);
  }

  @Override
  public void close() {
    if (clock != null) {
      clock.close();
    }
  }
}
