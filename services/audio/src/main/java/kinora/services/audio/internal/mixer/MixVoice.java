package kinora.services.audio.internal.mixer;

import static java.util.Objects.requireNonNull;

import java.util.concurrent.CompletableFuture;
import kinora.engine.api.Inbox;
import kinora.engine.api.internal.check.Require;
import kinora.services.audio.Voice;

/** A voice's settings, which the game writes and the audio thread reads. */
public final class MixVoice implements Voice {
  final VoicePlayhead playhead;
  final Ramp gain = new Ramp();

  /** Fading in and out, apart from the gain so that neither undoes the other. */
  final Ramp envelope = new Ramp();

  volatile MixBus bus;
  volatile double pitch = 1;
  volatile double pan;
  volatile boolean looping;
  volatile boolean paused;
  volatile int priority;
  volatile boolean stopped;
  volatile double position;

  private final Mixer mixer;
  private final CompletableFuture<Voice> end = new CompletableFuture<>();

  MixVoice(Mixer mixer, VoicePlayhead playhead, MixBus bus) {
    this.mixer = mixer;
    this.playhead = playhead;
    this.bus = bus;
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
    this.gain.aim(gain, seconds);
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
    Inbox.Channel channel = mixer.host().inbox().open("a voice's end", message -> callback.run());
    var unused = end.thenRun(() -> channel.send(new byte[0])).thenRun(channel::close);
    return this;
  }

  @Override
  public boolean hasEnded() {
    return stopped || end.isDone();
  }

  @Override
  public double position() {
    return position;
  }
}
