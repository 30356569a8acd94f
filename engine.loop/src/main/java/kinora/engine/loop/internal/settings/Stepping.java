package kinora.engine.loop.internal.settings;

import kinora.engine.api.internal.check.Require;
import kinora.engine.core.time.CatchUp;
import kinora.engine.core.time.FixedClock;
import org.jspecify.annotations.Nullable;

/**
 * How a frame's seconds become steps.
 *
 * @param catchUp with fixed steps, the policy for long frames, or null to pace by rendering
 */
public record Stepping(
    double tickRate, double maxFrameTime, boolean fixed, @Nullable CatchUp catchUp) {
  public static final Stepping DEFAULT = new Stepping(120, 0.25, false, null);

  public Stepping {
    Require.positive("maxFrameTime", maxFrameTime);
    if (!(tickRate >= 1e-6 && tickRate <= 1e6)) {
      throw new IllegalArgumentException(
          "tickRate must be from 1e-6 to 1e6 steps a second, but is " + tickRate);
    }
  }

  public @Nullable FixedClock newClock() {
    if (!fixed) {
      return null;
    }
    return catchUp == null
        ? FixedClock.withHz(tickRate)
        : FixedClock.withCatchUp(tickRate, catchUp);
  }
}
