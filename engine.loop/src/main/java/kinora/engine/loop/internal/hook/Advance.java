package kinora.engine.loop.internal.hook;

/** How much a frame simulates. Recordings hold the ordinals. */
public enum Advance {
  /** The frame's seconds. */
  ELAPSED,
  /** Nothing: no step runs. */
  NONE,
  /** Exactly one whole step. */
  ONE_STEP
}
