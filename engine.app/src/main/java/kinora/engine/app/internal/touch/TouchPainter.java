package kinora.engine.app.internal.touch;

import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Shape;
import kinora.engine.app.intent.AxisIntent;
import kinora.engine.app.internal.widget.WidgetSkin;
import kinora.engine.app.ui.Theme;
import org.jspecify.annotations.Nullable;

/** Draws touch controls in a theme's colors, faint enough for the game to show through. */
public record TouchPainter(Theme theme, Font font) {
  private static final double KNOB = 0.45;

  Node draw(TouchControl control, Point home, @Nullable TouchGrip grip) {
    return control.isStick()
        ? stick(control, grip).translated(grip == null ? home : grip.landing)
        : button(control, grip != null).translated(home);
  }

  private Node stick(TouchControl control, @Nullable TouchGrip grip) {
    double radius = control.radius();
    double track = (KNOB + 0.1) * radius;
    Shape base =
        control.intent() instanceof AxisIntent
            ? Rect.centered(Point.ORIGIN, 2.4 * radius, 2 * track).rounded(track)
            : Circle.of(Point.ORIGIN, radius);
    Point tilt = grip == null ? Point.ORIGIN : grip.tilt();
    var knob = Circle.of(Point.at(tilt.x() * radius, tilt.y() * radius), KNOB * radius);
    Color color = grip == null ? theme.text().withAlpha(0.6) : theme.accent().withAlpha(0.9);
    return Node.group(plate(base, theme.panel().withAlpha(0.4)), Node.fill(knob, color));
  }

  private Node button(TouchControl control, boolean held) {
    double radius = control.radius();
    Text label = Text.of(control.label(), font, 0.48 * radius).centered();
    Color fill = held ? theme.accent().withAlpha(0.9) : theme.panel().withAlpha(0.55);
    Color ink = held ? WidgetSkin.onAccent(theme) : theme.text();
    return Node.group(
        plate(Circle.of(Point.ORIGIN, radius), fill),
        Node.text(label, Point.ORIGIN, ink).scaled(Math.min(1, 1.6 * radius / label.width())));
  }

  private Node plate(Shape shape, Color fill) {
    return Node.group(Node.fill(shape, fill), Node.stroke(shape, theme.text().withAlpha(0.55), 3));
  }
}
