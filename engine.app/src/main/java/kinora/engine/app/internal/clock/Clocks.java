package kinora.engine.app.internal.clock;

import kinora.engine.api.internal.check.Require;
import kinora.engine.app.mode.Time;
import kinora.engine.core.hash.CanonicalWrite;
import kinora.engine.core.hash.StateHasher;

/** Turns the seconds of steps into simulated ones. */
public final class Clocks implements Time, CanonicalWrite {
  private double dt;
  private double total;
  private double real;
  private double scale = 1;
  private double stopped;

  /** Counts a step, and returns what it simulates. */
  public double step(double seconds, boolean simulating) {
    real += seconds;
    double held = Math.min(stopped, seconds);
    stopped -= held;
    dt = simulating ? (seconds - held) * scale : 0;
    total += dt;
    return dt;
  }

  @Override
  public double dt() {
    return dt;
  }

  @Override
  public double total() {
    return total;
  }

  @Override
  public double real() {
    return real;
  }

  @Override
  public double scale() {
    return scale;
  }

  @Override
  public void setScale(double scale) {
    this.scale = Require.between("The time scale", scale, 0, 1000);
  }

  @Override
  public void hitStop(double seconds) {
    stopped = Math.max(stopped, Require.nonNegative("seconds", seconds));
  }

  @Override
  public void writeTo(StateHasher hasher) {
    hasher.f64(total).f64(real).f64(scale).f64(stopped);
  }
}
