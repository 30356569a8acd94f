package kinora.services.audio.internal.mixer;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import kinora.engine.api.Inbox;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.shape.Point;
import kinora.services.audio.Voice;
import kinora.services.audio.internal.recording.LoopPoints;
import org.jspecify.annotations.Nullable;

/** A voice's settings, which the game writes and the audio thread reads. */
public final class MixVoice implements Voice {
  final VoicePlayhead playhead;
  final MixScope scope;
  final Ramp gain = new Ramp(1);

  /** Fading in and out, apart from the gain so that neither undoes the other. */
  final Ramp envelope = new Ramp(1);

  volatile MixBus bus;
  volatile double pitch = 1;
  volatile double pan;
  volatile boolean looping;
  volatile boolean paused;
  volatile int priority;
  volatile boolean stopped;
  volatile double position;
  volatile HearingRange.Heard heard = HearingRange.Heard.EVERYWHERE;

  /** Only the audio thread uses it. */
  boolean isOutOfRange;

  private final Mixer mixer;
  private final CompletableFuture<Voice> end = new CompletableFuture<>();

  /** A seek that has been handed to the audio thread, and that it has yet to make. */
  private final AtomicReference<@Nullable Seek> dueSeek = new AtomicReference<>();

  // The audio thread learns of these three only at the end of a frame.
  private @Nullable Seek askedSeek;
  private @Nullable Point location;
  private @Nullable HearingRange range;

  private record Seek(double seconds) {}

  MixVoice(Mixer mixer, MixScope scope, VoicePlayhead playhead, MixBus bus) {
    this.mixer = mixer;
    this.scope = scope;
    this.playhead = playhead;
    this.bus = bus;
  }

  /** Hands the audio thread what depends on several of a frame's calls, whatever their order. */
  void endFrame() {
    if (location != null) {
      MixScope.Hearing hearing = scope.hearing();
      heard = (range == null ? hearing.range() : range).hear(location, hearing.listeners());
    }
    if (askedSeek != null) {
      dueSeek.set(askedSeek);
      askedSeek = null;
    }
  }

  /** Called by the audio thread. */
  void makeDueSeek() {
    Seek due = dueSeek.get();
    if (due != null) {
      playhead.seek(due.seconds, looping);
      position = playhead.position();
      dueSeek.compareAndSet(due, null);
    }
  }

  /**
   * Has a sound that is out of range give up its source. Music keeps its own, which holds what it
   * has read. The audio thread calls it once a round, since the voice may move at any time.
   */
  void checkRange() {
    isOutOfRange = heard.gain() == 0 && playhead instanceof SoundPlayhead;
    if (isOutOfRange) {
      playhead.detach();
    }
  }

  boolean isFadingOut() {
    return envelope.target() == 0 && !paused && !bus.isPaused() && !mixer.mix.master.isPaused();
  }

  /** Called by the audio thread, once. */
  void finish() {
    playhead.close();
    end.complete(this);
  }

  @Override
  public Voice setGain(double gain) {
    return fadeTo(gain, 0);
  }

  @Override
  public Voice setPitch(double pitch) {
    this.pitch = Require.between("pitch", pitch, 0.1, 10);
    return this;
  }

  @Override
  public Voice setPan(double pan) {
    this.pan = Require.between("pan", pan, -1, 1);
    return this;
  }

  @Override
  public Voice setLocation(Point location) {
    this.location = requireNonNull(location, "location");
    return this;
  }

  @Override
  public Voice setRange(double near, double far) {
    range = new HearingRange(near, far);
    return this;
  }

  @Override
  public Voice seek(double seconds) {
    askedSeek = new Seek(Require.between("seconds", seconds, 0, LoopPoints.LATEST));
    return this;
  }

  @Override
  public Voice setLooping(boolean looping) {
    this.looping = looping;
    return this;
  }

  @Override
  public Voice setBus(String name) {
    bus = mixer.bus(name);
    return this;
  }

  @Override
  public Voice setPriority(int priority) {
    this.priority = priority;
    return this;
  }

  @Override
  public Voice setPaused(boolean paused) {
    this.paused = paused;
    return this;
  }

  @Override
  public Voice fadeTo(double gain, double seconds) {
    this.gain.aim(Ramp.checkGain(gain), seconds);
    return this;
  }

  @Override
  public Voice fadeIn(double seconds) {
    Require.nonNegative("seconds", seconds);
    synchronized (envelope) {
      envelope.aim(0, 0);
      envelope.aim(1, seconds);
    }
    return this;
  }

  @Override
  public void fadeOut(double seconds) {
    envelope.aim(0, seconds);
  }

  @Override
  public void stop() {
    stopped = true;
  }

  @Override
  public Voice whenEnded(Runnable callback) {
    requireNonNull(callback, "callback");
    Inbox.Channel channel =
        mixer
            .host()
            .inbox()
            .open(
                "a voice's end",
                message -> {
                  if (!scope.isClosed()) {
                    callback.run();
                  }
                });
    var unused = end.thenRun(() -> channel.send(new byte[0])).thenRun(channel::close);
    return this;
  }

  @Override
  public boolean hasEnded() {
    return stopped || end.isDone();
  }

  @Override
  public double position() {
    Seek sought = askedSeek == null ? dueSeek.get() : askedSeek;
    return sought == null || hasEnded() ? position : sought.seconds;
  }
}
