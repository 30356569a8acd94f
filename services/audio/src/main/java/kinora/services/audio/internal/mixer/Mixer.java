package kinora.services.audio.internal.mixer;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Stream;
import kinora.engine.api.Host;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.internal.hosting.HostedService;
import kinora.services.audio.Audio;
import kinora.services.audio.Bus;
import kinora.services.audio.Music;
import kinora.services.audio.Sound;
import kinora.services.audio.Voice;
import kinora.services.audio.internal.platform.MixClock;
import kinora.services.audio.internal.platform.SoundDevice;
import kinora.services.audio.internal.recording.MusicTrack;
import kinora.services.audio.internal.recording.SoundClip;
import org.jspecify.annotations.Nullable;

/** The audio service, as the frame thread sees it. */
public final class Mixer extends HostedService implements Audio {
  final Mix mix = new Mix(new MixBus(this));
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
    return play(new SoundPlayhead(((SoundClip) sound).pcm()), EFFECTS);
  }

  @Override
  public Voice play(Music music) {
    return play(new MusicPlayhead((MusicTrack) requireNonNull(music, "music")), MUSIC);
  }

  private Voice play(VoicePlayhead playhead, String bus) {
    var voice = new MixVoice(this, playhead, bus(bus));
    fresh.add(voice);
    return voice;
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

  /** Ends the voices on a bus. All are on the master. */
  void stop(MixBus bus) {
    Stream.concat(fresh.stream(), handedIn.stream())
        .filter(voice -> bus == mix.master || voice.bus == bus)
        .forEach(MixVoice::stop);
  }

  @Override
  public void afterSteps() {
    handedIn.removeIf(MixVoice::hasEnded);
    handedIn.addAll(fresh);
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
    stop(mix.master);
    mix.master.setPaused(false);
    buses.values().forEach(bus -> bus.setPaused(false));
  }

  @Override
  public void close() {
    if (clock != null) {
      clock.close();
    }
  }
}
