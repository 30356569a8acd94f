package kinora.engine.assets.internal.atlas;

/** The ways through the frames of a clip, in the order in which Aseprite's files number them. */
public enum PlayOrder {
  FORWARD,
  REVERSE,
  PINGPONG,
  PINGPONG_REVERSE;

  boolean startsAtEnd() {
    return this == REVERSE || this == PINGPONG_REVERSE;
  }

  boolean turns() {
    return this == PINGPONG || this == PINGPONG_REVERSE;
  }
}
