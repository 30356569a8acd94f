package kinora.engine.app.choreography;

import kinora.engine.api.internal.check.Require;

/**
 * How far a choreography has played. It can be part of a save.
 *
 * @param begun how many steps have begun; one more than there are once the last has ended
 * @param elapsed the seconds since the latest one began
 */
public record Playhead(int begun, double elapsed) {
  /** Before the first step. */
  public static final Playhead START = new Playhead(0, 0);

  /** Refuses a number that is negative or not finite. */
  public Playhead {
    Require.nonNegative("begun", begun);
    Require.nonNegative("elapsed", elapsed);
  }
}
