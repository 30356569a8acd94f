package kinora.services.audio.internal.mixer;

import kinora.engine.api.internal.check.Require;
import kinora.services.audio.Bus;
import kinora.services.audio.internal.platform.SoundDevice;

/** A bus, which the game sets and the audio thread reads. An idle one costs the mix nothing. */
public final class MixBus implements Bus {
  private static final double LOWEST_CUTOFF = 200;
  private static final double HIGHEST_CUTOFF = 5000;

  /** A filter with this cutoff cannot be heard, so fades from and to no filter pass through it. */
  private static final double OPEN_CUTOFF = 12_000;

  volatile double reverbAmount;
  volatile double reverbSeconds = 1;

  private final Ramp ramp = new Ramp(1);

  /** The logarithm of how far the cutoff lies below the open one. */
  private final Ramp muffling = new Ramp(0);

  private final Mixer mixer;
  private volatile boolean muted;
  private volatile boolean paused;
  private double lowPass = NO_LOW_PASS;

  MixBus(Mixer mixer) {
    this.mixer = mixer;
  }

  double level() {
    return muted ? 0 : ramp.value();
  }

  /** Returns the cutoff as it is now, in the midst of any fade. */
  double cutoff() {
    double below = muffling.value();
    return below == 0 ? NO_LOW_PASS : OPEN_CUTOFF * Math.exp(-below);
  }

  /** Undoes what a world has done to it. The gain and muting are the player's settings. */
  void reset() {
    paused = false;
    reverbAmount = 0;
    setLowPass(NO_LOW_PASS);
  }

  @Override
  public double gain() {
    return ramp.target();
  }

  @Override
  public void setGain(double gain) {
    ramp.aim(Ramp.checkGain(gain), 0);
  }

  @Override
  public void fadeTo(double gain, double seconds) {
    ramp.aim(Ramp.checkGain(gain), seconds);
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
  public double lowPass() {
    return lowPass;
  }

  @Override
  public void setLowPass(double hertz) {
    fadeLowPassTo(hertz, 0);
  }

  @Override
  public void fadeLowPassTo(double hertz, double seconds) {
    if (hertz != NO_LOW_PASS && !(hertz >= LOWEST_CUTOFF && hertz <= HIGHEST_CUTOFF)) {
      throw new IllegalArgumentException(
          "hertz must be from 200 to 5000, or Bus.NO_LOW_PASS, but is " + hertz);
    }
    muffling.aim(hertz == NO_LOW_PASS ? 0 : Math.log(OPEN_CUTOFF / hertz), seconds);
    lowPass = hertz;
    mixer.mix.startedFades.add(muffling);
  }

  @Override
  public void setReverb(double amount, double seconds) {
    Require.fraction("amount", amount);
    Require.between("seconds", seconds, 0.1, 20);
    if (amount > 0
        && reverbAmount == 0
        && mixer.allBuses().filter(bus -> bus.reverbAmount > 0).count() >= SoundDevice.REVERBS) {
      throw new IllegalStateException(
          SoundDevice.REVERBS + " buses have a reverb already; set the amount of one of them to 0");
    }
    reverbSeconds = seconds;
    reverbAmount = amount;
  }

  @Override
  public void stop() {
    mixer.stop(voice -> this == mixer.mix.master || voice.bus == this);
  }
}
