package kinora.services.audio.internal.mixer;

import static java.lang.System.Logger.Level.WARNING;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Queue;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import kinora.services.audio.internal.platform.SoundDevice;
import kinora.services.audio.internal.platform.SoundSource;
import kinora.services.audio.internal.platform.SourceSettings;
import org.jspecify.annotations.Nullable;

/** The voices that are playing. One thread at a time moves them on; any may hand more in. */
final class Mix implements AutoCloseable {
  private static final Comparator<MixVoice> LEAST_MISSED =
      Comparator.<MixVoice>comparingInt(voice -> voice.priority)
          .thenComparing(voice -> voice.looping || voice.playhead instanceof MusicPlayhead);

  /** Sounds that are out of range do not count against the limit, and must not pile up for ever. */
  private static final int MOST_OUT_OF_RANGE = 1024;

  final Queue<MixVoice> arriving = new ConcurrentLinkedQueue<>();
  final Queue<Ramp> startedFades = new ConcurrentLinkedQueue<>();
  final MixBus master;
  volatile int limit = 32;
  volatile boolean held;
  volatile boolean silenced;

  private final List<MixVoice> voices = new ArrayList<>();
  private final Set<Ramp> fades = new LinkedHashSet<>();
  private final BusReverbs reverbs;
  private volatile @Nullable SoundDevice device;

  Mix(MixBus master) {
    this.master = master;
    reverbs = new BusReverbs(master);
  }

  @Nullable SoundDevice device() {
    return device;
  }

  /** Closes the device, if any, and moves the voices to another or to none. */
  void setDevice(@Nullable SoundDevice next) {
    SoundDevice old = device;
    if (old != null) {
      old.prepare(0);
      voices.forEach(voice -> voice.playhead.detach());
      reverbs.close();
      old.close();
    }
    device = next;
  }

  /** Starts new voices, applies settings, and moves the fades on. */
  void advance(double seconds) {
    SoundDevice output = device;
    if (output != null) {
      output.prepare(seconds);
    }
    admit();
    advanceFades(seconds);
    for (Iterator<MixVoice> each = voices.iterator(); each.hasNext(); ) {
      MixVoice voice = each.next();
      boolean goesOn;
      try {
        goesOn = advance(voice, output, seconds);
      } catch (RuntimeException e) {
        System.getLogger("kinora.audio").log(WARNING, "A voice has been stopped", e);
        goesOn = false;
      }
      voice.position = voice.playhead.position();
      if (!goesOn) {
        each.remove();
        voice.finish();
      }
    }
    reverbs.advance(seconds, silenced || held);
  }

  private void advanceFades(double seconds) {
    for (Ramp fade = startedFades.poll(); fade != null; fade = startedFades.poll()) {
      fades.add(fade);
    }
    fades.forEach(fade -> fade.advance(seconds));
    fades.removeIf(fade -> !fade.isMoving());
  }

  private void admit() {
    voices.forEach(MixVoice::checkRange);
    for (MixVoice voice = arriving.poll(); voice != null; voice = arriving.poll()) {
      voice.checkRange();
      voices.add(voice);
      enforceLimits();
    }
    enforceLimits();
  }

  private void enforceLimits() {
    enforceLimit(false, limit);
    enforceLimit(true, MOST_OUT_OF_RANGE);
  }

  private void enforceLimit(boolean outOfRange, int most) {
    if (voices.size() > most) {
      List<MixVoice> rivals = new ArrayList<>(voices);
      rivals.removeIf(voice -> voice.isOutOfRange != outOfRange);
      while (rivals.size() > most) {
        MixVoice victim =
            rivals.stream()
                .filter(voice -> voice.stopped)
                .findFirst()
                .orElseGet(() -> Collections.min(rivals, LEAST_MISSED));
        rivals.remove(victim);
        voices.remove(victim);
        victim.finish();
      }
    }
  }

  private boolean advance(MixVoice voice, @Nullable SoundDevice output, double seconds) {
    boolean paused = held || voice.paused || voice.bus.isPaused() || master.isPaused();
    boolean fadedOut = voice.envelope.target() == 0 && voice.envelope.value() == 0;
    if (voice.stopped || fadedOut) {
      return false;
    }
    double elapsed = paused ? 0 : seconds;
    voice.gain.advance(elapsed);
    voice.envelope.advance(elapsed);
    voice.makeDueSeek();
    VoicePlayhead playhead = voice.playhead;
    if (output == null || voice.isOutOfRange) {
      return playhead.skip(elapsed * voice.pitch, voice.looping);
    }
    if (playhead.source == null) {
      playhead.source = output.newSource();
    }
    SoundSource source = playhead.source;
    if (!playhead.feed(source, voice.looping)) {
      return false;
    }
    source.control(settings(voice, output, paused));
    return true;
  }

  private SourceSettings settings(MixVoice voice, SoundDevice output, boolean paused) {
    MixBus bus = voice.bus;
    HearingRange.Heard heard = voice.heard;
    double gain = silenced ? 0 : voice.gain.value() * voice.envelope.value() * heard.gain();
    MixBus echoing = bus.reverb().amount() > 0 ? bus : master;
    boolean echoes = echoing.reverb().amount() > 0;
    return new SourceSettings(
        gain * bus.level() * master.level(),
        voice.pitch,
        Math.max(-1, Math.min(1, voice.pan + heard.pan())),
        paused,
        Math.min(bus.cutoff(), master.cutoff()),
        echoes ? reverbs.feed(echoing, output) : null,
        echoes ? gain * reverbs.send(bus, echoing) : 0);
  }

  @Override
  public void close() {
    setDevice(null);
    admit();
    voices.forEach(MixVoice::finish);
    voices.clear();
  }
}
