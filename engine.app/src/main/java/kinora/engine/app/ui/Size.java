package kinora.engine.app.ui;

import kinora.engine.api.internal.check.Require;

/**
 * The room that a widget asks for, in UI units.
 *
 * @param width the extent along x, zero or more
 * @param height the extent along y, zero or more
 */
public record Size(double width, double height) {
  /** Refuses a side that is negative or not finite. */
  public Size {
    Require.nonNegative("A widget's width", width);
    Require.nonNegative("A widget's height", height);
  }
}
