package kinora.services.audio.internal.mixer;

import java.util.List;
import kinora.engine.api.internal.check.Require;
import kinora.services.audio.Bus;
import kinora.services.audio.internal.platform.SoundDevice;

/** A bus, which the game sets and the audio thread reads. An idle one costs the mix nothing. */
public final class MixBus implements Bus {
  private static final double LOWEST_CUTOFF = 200;
  private static final double HIGHEST_CUTOFF = 5000;

  /** A filter with this cutoff cannot be heard, so fades from and to no filter pass through it. */
  private static final double OPEN_CUTOFF = 12_000;

  record Echoes(double amount, double seconds) {}

  /** A cutoff, and the seconds in which it is faded to and, when its scope closes, from. */
  private record Muffle(double hertz, double seconds) {}

  private final ScopedSetting<Boolean> paused = new ScopedSetting<>(false);
  private final ScopedSetting<Muffle> lowPass = new ScopedSetting<>(new Muffle(NO_LOW_PASS, 0));
  private final ScopedSetting<Echoes> reverb = new ScopedSetting<>(new Echoes(0, 1));
  private final Ramp ramp = new Ramp(1);

  /** The logarithm of how far the cutoff lies below the open one. */
  private final Ramp muffling = new Ramp(0);

  private final Mixer mixer;
  private volatile boolean muted;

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
    List.of(paused, lowPass, reverb).forEach(setting -> setting.forget(scope -> true));
    aimCutoff(0);
  }

  void undoClosedScopes() {
    Muffle before = lowPass.value();
    List.of(paused, lowPass, reverb).forEach(setting -> setting.forget(MixScope::isClosed));
    if (before.hertz != lowPass()) {
      aimCutoff(before.seconds);
    }
  }

  Echoes reverb() {
    return reverb.value();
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
    return paused.value();
  }

  @Override
  public void setPaused(boolean paused) {
    setPaused(mixer.root, paused);
  }

  void setPaused(MixScope scope, boolean paused) {
    this.paused.set(scope, paused);
  }

  @Override
  public double lowPass() {
    return lowPass.value().hertz;
  }

  @Override
  public void setLowPass(double hertz) {
    fadeLowPassTo(hertz, 0);
  }

  @Override
  public void fadeLowPassTo(double hertz, double seconds) {
    fadeLowPassTo(mixer.root, hertz, seconds);
  }

  void fadeLowPassTo(MixScope scope, double hertz, double seconds) {
    if (hertz != NO_LOW_PASS && !(hertz >= LOWEST_CUTOFF && hertz <= HIGHEST_CUTOFF)) {
      throw new IllegalArgumentException(
          "hertz must be from 200 to 5000, or Bus.NO_LOW_PASS, but is " + hertz);
    }
    if (lowPass.set(scope, new Muffle(hertz, Require.nonNegative("seconds", seconds)))) {
      aimCutoff(seconds);
    }
  }

  private void aimCutoff(double seconds) {
    double hertz = lowPass();
    muffling.aim(hertz == NO_LOW_PASS ? 0 : Math.log(OPEN_CUTOFF / hertz), seconds);
    mixer.mix.startedFades.add(muffling);
  }

  @Override
  public void setReverb(double amount, double seconds) {
    setReverb(mixer.root, amount, seconds);
  }

  void setReverb(MixScope scope, double amount, double seconds) {
    Require.fraction("amount", amount);
    Require.between("seconds", seconds, 0.1, 20);
    if (amount > 0
        && !needsReverb()
        && mixer.allBuses().filter(MixBus::needsReverb).count() >= SoundDevice.REVERBS) {
      throw new IllegalStateException(
          SoundDevice.REVERBS + " buses have a reverb already; set the amount of one of them to 0");
    }
    reverb.set(scope, new Echoes(amount, seconds));
  }

  private boolean needsReverb() {
    return reverb.anyIs(echoes -> echoes.amount > 0);
  }

  @Override
  public void stop() {
    mixer.stop(voice -> this == mixer.mix.master || voice.bus == this);
  }
}
