package kinora.services.audio.internal.mixer;

import kinora.engine.api.internal.check.Require;

/** A gain, or another value, that the game aims and the audio thread moves. */
final class Ramp {
  private double value;
  private double target;
  private double secondsLeft;

  Ramp(double first) {
    value = first;
    target = first;
  }

  static double checkGain(double gain) {
    return Require.between("gain", gain, 0, 16);
  }

  synchronized void aim(double goal, double seconds) {
    secondsLeft = Require.nonNegative("seconds", seconds);
    target = goal;
    if (seconds == 0) {
      value = goal;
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
