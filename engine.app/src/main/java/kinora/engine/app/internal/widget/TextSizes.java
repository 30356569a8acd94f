package kinora.engine.app.internal.widget;

import kinora.engine.api.internal.text.LayoutSpan;
import kinora.engine.api.internal.text.StyledSpan;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Span;
import kinora.engine.api.scene.Text;
import org.jspecify.annotations.Nullable;

/**
 * The sizes of text that the UI chooses itself. In a bitmap font they are whole multiples of the
 * ordinary size, not just of the native one, so they are crisp on every screen where that is.
 */
public final class TextSizes {
  private static final double USUAL = 21;

  /** A multiple this near a whole number is off by rounding. */
  private static final double SLACK = 1e-6;

  private TextSizes() {}

  /** Returns the size of ordinary text in a theme that sets none. */
  public static double ordinary(@Nullable Font font) {
    double own = font == null ? USUAL : font.nativeSize().orElse(USUAL);
    long times = Math.round(USUAL / own);
    return times == 0 ? USUAL : times * own;
  }

  /** Returns a size that is about a multiple of a widget's ordinary one. */
  public static double about(double multiple, WidgetState widget) {
    double size = widget.theme().textSize();
    return near(size * multiple, widget.font(), size);
  }

  /** Returns a multiple of a text's own sizes, made whole if that keeps any of its spans crisp. */
  public static double fitted(double multiple, Text text) {
    for (Span span : text.spans()) {
      LayoutSpan piece = ((StyledSpan) span).piece();
      Font font = piece.font();
      if (font != null && isWhole(font, piece.size())) {
        return whole(multiple);
      }
    }
    return multiple;
  }

  /** Returns a size, made a multiple of the ordinary one if a bitmap font is crisp at that. */
  public static double near(double wanted, Font font, double ordinary) {
    return isWhole(font, ordinary) ? ordinary * whole(wanted / ordinary) : wanted;
  }

  private static double whole(double multiple) {
    return Math.max(1, Math.round(multiple));
  }

  private static boolean isWhole(Font font, double size) {
    double times = size / font.nativeSize().orElse(Double.NaN);
    return Math.abs(times - whole(times)) < SLACK;
  }
}
