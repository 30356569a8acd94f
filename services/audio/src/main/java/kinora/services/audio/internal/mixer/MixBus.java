package kinora.services.audio.internal.mixer;

import kinora.services.audio.Bus;

/** A bus, which the game sets and the audio thread reads. An idle one costs the mix nothing. */
public final class MixBus implements Bus {
  private final Ramp ramp = new Ramp();
  private final Mixer mixer;
  private volatile boolean muted;
  private volatile boolean paused;

  MixBus(Mixer mixer) {
    this.mixer = mixer;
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
    mixer.mix.startedFades.add(ramp);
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
    mixer.stop(this);
  }
}
