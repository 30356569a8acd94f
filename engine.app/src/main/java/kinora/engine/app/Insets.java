package kinora.engine.app;

import kinora.engine.api.internal.check.Require;

/**
 * Margins at the edges of the screen, in model units.
 *
 * @param left the margin at the left
 * @param top the margin at the top
 * @param right the margin at the right
 * @param bottom the margin at the bottom
 */
public record Insets(double left, double top, double right, double bottom) {
  /** No margins. */
  public static final Insets NONE = new Insets(0, 0, 0, 0);

  /** Refuses a margin that is negative or not finite. */
  public Insets {
    Require.nonNegative("left", left);
    Require.nonNegative("top", top);
    Require.nonNegative("right", right);
    Require.nonNegative("bottom", bottom);
  }
}
