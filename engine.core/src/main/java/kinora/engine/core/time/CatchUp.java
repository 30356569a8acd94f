package kinora.engine.core.time;

import kinora.engine.api.internal.check.Require;

/**
 * How hard a {@link FixedClock} tries to keep pace after a long frame.
 *
 * @param maxStepsPerFrame the budget: the most steps that one frame runs, at least 1
 * @param maxDebtSteps how many steps beyond the budget may wait for later frames; 0 drops them all
 */
public record CatchUp(int maxStepsPerFrame, int maxDebtSteps) {
  /** Refuses a budget below 1 and a negative debt. */
  public CatchUp {
    Require.between("maxStepsPerFrame", maxStepsPerFrame, 1, Integer.MAX_VALUE);
    Require.between("maxDebtSteps", maxDebtSteps, 0, Integer.MAX_VALUE);
  }

  /** Returns the policy with this budget and this debt. */
  public static CatchUp of(int maxStepsPerFrame, int maxDebtSteps) {
    return new CatchUp(maxStepsPerFrame, maxDebtSteps);
  }
}
