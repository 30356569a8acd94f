package kinora.services.audio.internal.mixer;

import java.util.function.Consumer;
import kinora.services.audio.Bus;

/** A bus, which the game sets and the audio thread reads. */
public final class MixBus implements Bus {
  final Ramp ramp = new Ramp();
  private final Consumer<MixBus> stopVoices;
  private final Consumer<Ramp> startFade;
  private volatile boolean muted;
  private volatile boolean paused;

  MixBus(Consumer<MixBus> stopVoices, Consumer<Ramp> startFade) {
    this.stopVoices = stopVoices;
    this.startFade = startFade;
  }

  double level() {
    return muted ? 0 : ramp.value();
  }

  @Override
  public double gain() {
    return ramp.target();
  }

  @Override
  public void setGain(double gain) {
    ramp.aim(gain, 0);
  }

  @Override
  public void fadeTo(double gain, double seconds) {
    ramp.aim(gain, seconds);
    startFade.accept(ramp);
  }

  @Override
  public boolean isMuted() {
    return muted;
  }

  @Override
  public void setMuted(boolean muted) {
    this.muted = muted;
  }

  @Override
  public boolean isPaused() {
    return paused;
  }

  @Override
  public void setPaused(boolean paused) {
    this.paused = paused;
  }

  @Override
  public void stop() {
    stopVoices.accept(this);
  }
}
