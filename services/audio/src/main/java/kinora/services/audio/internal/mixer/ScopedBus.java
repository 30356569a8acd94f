package kinora.services.audio.internal.mixer;

import kinora.services.audio.Bus;

/**
 * A bus as a scope hands it out. The pause and the effects that are set here end with the scope.
 */
public record ScopedBus(MixBus bus, MixScope scope) implements Bus {
  @Override
  public double gain() {
    return bus.gain();
  }

  @Override
  public void setGain(double gain) {
    bus.setGain(gain);
  }

  @Override
  public void fadeTo(double gain, double seconds) {
    bus.fadeTo(gain, seconds);
  }

  @Override
  public boolean isMuted() {
    return bus.isMuted();
  }

  @Override
  public void setMuted(boolean muted) {
    bus.setMuted(muted);
  }

  @Override
  public boolean isPaused() {
    return bus.isPaused();
  }

  @Override
  public void setPaused(boolean paused) {
    bus.setPaused(scope, paused);
  }

  @Override
  public double lowPass() {
    return bus.lowPass();
  }

  @Override
  public void setLowPass(double hertz) {
    fadeLowPassTo(hertz, 0);
  }

  @Override
  public void fadeLowPassTo(double hertz, double seconds) {
    bus.fadeLowPassTo(scope, hertz, seconds);
  }

  @Override
  public void setReverb(double amount, double seconds) {
    bus.setReverb(scope, amount, seconds);
  }

  @Override
  public void stop() {
    bus.stop();
  }
}
