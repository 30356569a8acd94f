package kinora.engine.app.internal.widget;

import java.util.function.Function;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.Insets;
import kinora.engine.app.ui.Part;
import kinora.engine.app.ui.Size;
import kinora.engine.app.ui.Theme;
import org.jspecify.annotations.Nullable;

/**
 * How a part looks with no skin, and how it takes one.
 *
 * @param borrows the part whose skin it wears if it has none
 * @param directed whether its art is flipped under a right-to-left language by default
 */
record PlainLook(
    Painter painter,
    Fit fit,
    Function<Theme, Size> size,
    Function<Theme, Insets> padding,
    Function<Theme, Color> textColor,
    @Nullable Part borrows,
    boolean directed) {

  interface Painter {
    /** The highlight is from 0 to 1. */
    Node draw(Rect area, Theme theme, double highlight, boolean pressed);
  }

  /** Which sides of the part take their length from a skin's art. */
  enum Fit {
    NEITHER,
    WIDTH,
    HEIGHT,
    BOTH
  }

  private static final Size NO_SIZE = new Size(0, 0);

  static PlainLook of(Painter painter) {
    return new PlainLook(
        painter, Fit.NEITHER, theme -> NO_SIZE, theme -> Insets.NONE, Theme::text, null, false);
  }

  PlainLook sized(Fit sides, Function<Theme, Size> natural) {
    return new PlainLook(painter, sides, natural, padding, textColor, borrows, directed);
  }

  /** Sets the size in multiples of the text size. */
  PlainLook ems(Fit sides, double width, double height) {
    return sized(sides, theme -> new Size(width * theme.textSize(), height * theme.textSize()));
  }

  PlainLook padded(Function<Theme, Insets> room) {
    return new PlainLook(painter, fit, size, room, textColor, borrows, directed);
  }

  PlainLook inked(Function<Theme, Color> color) {
    return new PlainLook(painter, fit, size, padding, color, borrows, directed);
  }

  PlainLook borrowing(Part other) {
    return new PlainLook(painter, fit, size, padding, textColor, other, directed);
  }

  PlainLook directional() {
    return new PlainLook(painter, fit, size, padding, textColor, borrows, true);
  }
}
