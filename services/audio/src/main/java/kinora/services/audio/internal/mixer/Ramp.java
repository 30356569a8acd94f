package kinora.services.audio.internal.mixer;

import kinora.engine.api.internal.check.Require;

/** A gain that the game aims and the audio thread moves. */
final class Ramp {
  private double value = 1;
  private double target = 1;
  private double secondsLeft;

  synchronized void aim(double gain, double seconds) {
    Require.between("gain", gain, 0, 16);
    secondsLeft = Require.nonNegative("seconds", seconds);
    target = gain;
    if (seconds == 0) {
      value = gain;
    }
  }

  synchronized void advance(double seconds) {
    value = seconds >= secondsLeft ? target : value + (target - value) * seconds / secondsLeft;
    secondsLeft = Math.max(0, secondsLeft - seconds);
  }

  synchronized boolean isMoving() {
    return secondsLeft > 0;
  }

  synchronized double value() {
    return value;
  }

  synchronized double target() {
    return target;
  }
}
