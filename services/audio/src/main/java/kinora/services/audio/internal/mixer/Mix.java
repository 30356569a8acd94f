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
import org.jspecify.annotations.Nullable;

/** The voices that are playing. One thread at a time moves them on; any may hand more in. */
final class Mix implements AutoCloseable {
  private static final Comparator<MixVoice> LEAST_MISSED =
      Comparator.<MixVoice>comparingInt(voice -> voice.priority)
          .thenComparing(voice -> voice.looping || voice.playhead instanceof MusicPlayhead);

  final Queue<MixVoice> arriving = new ConcurrentLinkedQueue<>();
  final Queue<Ramp> startedFades = new ConcurrentLinkedQueue<>();
  final MixBus master;
  volatile int limit = 32;
  volatile boolean held;
  volatile boolean silenced;

  private final List<MixVoice> voices = new ArrayList<>();
  private final Set<Ramp> fades = new LinkedHashSet<>();
  private volatile @Nullable SoundDevice device;

  Mix(MixBus master) {
    this.master = master;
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
  }

  private void advanceFades(double seconds) {
    for (Ramp fade = startedFades.poll(); fade != null; fade = startedFades.poll()) {
      fades.add(fade);
    }
    fades.forEach(fade -> fade.advance(seconds));
    fades.removeIf(fade -> !fade.isMoving());
  }

  private void admit() {
    for (MixVoice voice = arriving.poll(); voice != null; voice = arriving.poll()) {
      voices.add(voice);
      enforceLimit();
    }
    enforceLimit();
  }

  private void enforceLimit() {
    while (voices.size() > limit) {
      MixVoice victim =
          voices.stream()
              .filter(voice -> voice.stopped)
              .findFirst()
              .orElseGet(() -> Collections.min(voices, LEAST_MISSED));
      voices.remove(victim);
      victim.finish();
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
    VoicePlayhead playhead = voice.playhead;
    if (output == null) {
      return playhead.skip(elapsed * voice.pitch, voice.looping);
    }
    if (playhead.source == null) {
      playhead.source = output.newSource();
    }
    SoundSource source = playhead.source;
    if (!playhead.feed(source, voice.looping)) {
      return false;
    }
    double gain = voice.gain.value() * voice.envelope.value() * voice.bus.level() * master.level();
    source.control(silenced ? 0 : gain, voice.pitch, voice.pan, paused);
    return true;
  }

  @Override
  public void close() {
    setDevice(null);
    admit();
    voices.forEach(MixVoice::finish);
    voices.clear();
  }
}
