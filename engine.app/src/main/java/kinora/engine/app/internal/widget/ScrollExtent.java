package kinora.engine.app.internal.widget;

/**
 * Where a list's content lay at one layout. A position is a distance along the list, in UI units,
 * whose origin need not be the first row: a list that builds its rows has not measured them all.
 */
interface ScrollExtent {
  /** Less than this much content beyond the view is a rounding error. */
  double TOLERANCE = 0.01;

  /** Returns the position of the start of the view. */
  double position();

  /** Returns the position at the start, or minus infinity if that is out of sight. */
  double least();

  /** Returns the position at the end, or infinity if that is out of sight. */
  double most();

  /** Returns what the game is told of a position. */
  double offsetAt(double position);

  /** Returns how far along its track the thumb is, from 0 to 1. */
  double progress();

  /** Returns how much of the track the thumb covers, from 0 to 1. */
  double share();

  /** Returns whether a view at a position would show only rows that have been built. */
  boolean covers(double position);

  default double limit(double position) {
    return Frames.clamp(position, least(), most());
  }

  /** Content that has all been measured. */
  record Known(double position, double least, double most, double view) implements ScrollExtent {
    static final Known NONE = new Known(0, 0, 0, 0);

    /** Puts a view over content that starts at zero. */
    static Known of(double length, double view, double position) {
      double range = length - view > TOLERANCE ? length - view : 0;
      return new Known(Frames.clamp(position, 0, range), 0, range, view);
    }

    @Override
    public double offsetAt(double position) {
      return position - least;
    }

    @Override
    public double progress() {
      return most > least ? (position - least) / (most - least) : 0;
    }

    @Override
    public double share() {
      return most > least ? view / (view + most - least) : 1;
    }

    @Override
    public boolean covers(double position) {
      return true;
    }
  }
}
