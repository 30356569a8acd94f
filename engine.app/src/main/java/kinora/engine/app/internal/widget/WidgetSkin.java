package kinora.engine.app.internal.widget;

import java.util.ArrayList;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polyline;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.ui.Theme;
import kinora.engine.core.math.Scalars;

/** The surfaces that the built-in widgets are made of. */
public final class WidgetSkin {
  /** How far the focus ring reaches beyond a widget's frame. */
  static final double RING_REACH = 5;

  private static final int SHADOW_BANDS = 6;

  private WidgetSkin() {}

  public static double controlHeight(Theme theme) {
    return theme.textSize() * 2.4;
  }

  /** The room between a control's side and its text. */
  public static double padding(Theme theme) {
    return theme.textSize() * 0.85;
  }

  /** A colour an amount of the way from the panel's to the text's. */
  public static Color shade(Theme theme, double amount) {
    return theme.panel().mix(theme.text(), amount);
  }

  /** The colour of secondary text, in a theme that names none. */
  public static Color muted(Theme theme) {
    return shade(theme, 0.62);
  }

  /** A colour that can be read on the accent. */
  public static Color onAccent(Theme theme) {
    Color c = theme.accent();
    boolean bright = 0.3 * c.red() + 0.59 * c.green() + 0.11 * c.blue() > 0.55;
    return bright ? c.mix(Color.BLACK, 0.88) : Color.WHITE;
  }

  /** Moves a level towards 1 or 0, and reaches it in about a fifth of a second. */
  static double ease(double level, boolean on, double dt) {
    double target = on ? 1 : 0;
    return Math.abs(level - target) < 0.01 ? target : Scalars.damp(level, target, 0.03, dt);
  }

  static Node ring(Rect frame, Theme theme, double strength) {
    double out = RING_REACH - 1.5;
    Rect ring =
        Frames.inset(frame, -out, -out).rounded(theme.radius() == 0 ? 0 : theme.radius() + out);
    return Node.stroke(ring, theme.accent().withAlpha(strength), 2.5);
  }

  public static Node plate(Rect frame, double radius, Color fill, Color edge) {
    return Node.group(
        Node.fill(frame.rounded(radius), fill),
        Node.stroke(Frames.inset(frame, 0.5, 0.5).rounded(Math.max(0, radius - 0.5)), edge, 1));
  }

  public static Node control(Rect frame, Theme theme, double highlight) {
    Color fill = theme.control().mix(shade(theme, 0.15), highlight);
    return plate(frame, theme.radius(), fill, shade(theme, 0.15 + 0.06 * highlight));
  }

  /** The shadow is bands and not fills, so that the panel's own area is painted only once. */
  public static Node panel(Rect frame, Theme theme) {
    double radius = theme.radius() * 1.6;
    var parts = new ArrayList<Node>();
    for (int band = 1; band <= SHADOW_BANDS; band++) {
      Rect around = frame.translated(0, -0.7 * band).rounded(radius);
      parts.add(Node.stroke(around, Color.BLACK.withAlpha(0.035), 4.5 * band));
    }
    parts.add(plate(frame, radius, theme.panel(), shade(theme, 0.14)));
    return Node.group(parts);
  }

  /** A bar, which shrinks to a dot so as to stay inside the rounded end of its track. */
  static Node level(Rect area, Color color, Theme theme) {
    double height = theme.radius() > 0 ? Math.min(area.width(), area.height()) : area.height();
    return Node.fill(
        Rect.centered(area.center(), area.width(), height).rounded(theme.radius()), color);
  }

  /** The colour of what a bar has just lost. */
  public static Color trail(Color fill) {
    return fill.mix(Color.WHITE, 0.6);
  }

  /** An arrowhead that points right when the angle is zero. */
  public static Node chevron(Point center, double size, double radians, Color color) {
    double half = size / 2;
    var arms =
        Polyline.of(Point.at(-half / 2, half), Point.at(half / 2, 0), Point.at(-half / 2, -half));
    return Node.stroke(arms, color, size / 5).rotated(radians).translated(center);
  }
}
