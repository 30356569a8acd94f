package kinora.engine.app.ui;

import java.util.ArrayList;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polyline;
import kinora.engine.api.shape.Rect;
import kinora.engine.core.math.Scalars;

/** The surfaces that the built-in widgets are made of. */
final class WidgetSkin {
  /** How far the focus ring reaches beyond a widget's frame. */
  static final double RING_REACH = 5;

  private static final int SHADOW_BANDS = 6;

  private WidgetSkin() {}

  /** Moves each side inwards, or outwards if negative, but not past the centre. */
  static Rect inset(Rect rect, double x, double y) {
    return Rect.centered(
        rect.center(), Math.max(0, rect.width() - 2 * x), Math.max(0, rect.height() - 2 * y));
  }

  static boolean contains(Rect rect, Point p) {
    return p.x() >= rect.minX()
        && p.x() <= rect.maxX()
        && p.y() >= rect.minY()
        && p.y() <= rect.maxY();
  }

  static double clamp(double value, double min, double max) {
    return Math.max(min, Math.min(max, value));
  }

  /** Moves a level towards 1 or 0, and reaches it in about a fifth of a second. */
  static double ease(double level, boolean on, double dt) {
    double target = on ? 1 : 0;
    return Math.abs(level - target) < 0.01 ? target : Scalars.damp(level, target, 0.03, dt);
  }

  static Node ring(Rect frame, Theme theme, double strength) {
    double out = RING_REACH - 1.5;
    Rect ring = inset(frame, -out, -out).rounded(theme.radius() == 0 ? 0 : theme.radius() + out);
    return Node.stroke(ring, theme.accent().withAlpha(strength), 2.5);
  }

  static Node plate(Rect frame, double radius, Color fill, Color edge) {
    return Node.group(
        Node.fill(frame.rounded(radius), fill),
        Node.stroke(inset(frame, 0.5, 0.5).rounded(Math.max(0, radius - 0.5)), edge, 1));
  }

  static Node control(Rect frame, Theme theme, double highlight) {
    Color fill = theme.control().mix(theme.shade(0.15), highlight);
    return plate(frame, theme.radius(), fill, theme.shade(0.15 + 0.06 * highlight));
  }

  /** The shadow is bands and not fills, so that the panel's own area is painted only once. */
  static Node panel(Rect frame, Theme theme) {
    double radius = theme.radius() * 1.6;
    var parts = new ArrayList<Node>();
    for (int band = 1; band <= SHADOW_BANDS; band++) {
      Rect around = frame.translated(0, -0.7 * band).rounded(radius);
      parts.add(Node.stroke(around, Color.BLACK.withAlpha(0.035), 4.5 * band));
    }
    parts.add(plate(frame, radius, theme.panel(), theme.shade(0.14)));
    return Node.group(parts);
  }

  /** The left part of a track, which shrinks to a dot so as to stay inside the rounded end. */
  static Node level(Rect track, double fraction, Color color, Theme theme) {
    double width = track.width() * fraction;
    double height = theme.radius() > 0 ? Math.min(width, track.height()) : track.height();
    return Node.fill(Anchor.LEFT.place(track, width, height).rounded(theme.radius()), color);
  }

  /** An arrowhead that points right when the angle is zero. */
  static Node chevron(Point center, double size, double radians, Color color) {
    double half = size / 2;
    var arms =
        Polyline.of(Point.at(-half / 2, half), Point.at(half / 2, 0), Point.at(-half / 2, -half));
    return Node.stroke(arms, color, size / 5).rotated(radians).translated(center);
  }
}
