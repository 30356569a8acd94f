package kinora.engine.app.internal.widget;

/** A place to scroll to, which only a layout can turn into a position. */
record ScrollGoal(Kind kind, double value) {
  enum Kind {
    /** The value is a distance from the start. */
    OFFSET,
    /** The value is the index of the row to show first. */
    ROW,
    /** The value is how far along its track the thumb is, from 0 to 1. */
    PROGRESS
  }
}
