package kinora.engine.app.internal.touch;

import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Font;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.intent.AxisIntent;
import kinora.engine.app.internal.widget.Skins;
import kinora.engine.app.internal.widget.TextSizes;
import kinora.engine.app.internal.widget.WidgetSkin;
import kinora.engine.app.ui.Part;
import kinora.engine.app.ui.Skin;
import kinora.engine.app.ui.Theme;
import org.jspecify.annotations.Nullable;

/** Draws touch controls as a theme has them. */
public record TouchPainter(Theme theme, Font font) {
  private static final double KNOB = 0.45;

  Node draw(TouchControl control, Point home, @Nullable TouchGrip grip) {
    return control.isStick()
        ? stick(control, grip).translated(grip == null ? home : grip.landing)
        : button(control, grip != null).translated(home);
  }

  private Node stick(TouchControl control, @Nullable TouchGrip grip) {
    double radius = control.radius();
    Skin.State state = grip == null ? Skin.State.NORMAL : Skin.State.PRESSED;
    Rect level = Rect.centered(Point.ORIGIN, 2.4 * radius, 2 * (KNOB + 0.1) * radius);
    Node base =
        control.intent() instanceof AxisIntent
            ? Skins.draw(theme, Part.TOUCH_AXIS, state, level)
            : Skins.draw(theme, Part.TOUCH_STICK, state, square(Point.ORIGIN, radius));
    Point tilt = grip == null ? Point.ORIGIN : grip.tilt();
    Rect knob = square(Point.at(tilt.x() * radius, tilt.y() * radius), KNOB * radius);
    return Node.group(base, Skins.draw(theme, Part.TOUCH_KNOB, state, knob));
  }

  private Node button(TouchControl control, boolean held) {
    double radius = control.radius();
    Skin.State state = held ? Skin.State.PRESSED : Skin.State.NORMAL;
    double size = TextSizes.near(0.48 * radius, font, theme.textSize());
    Text label = Text.of(control.label(), font, size).centered();
    Color ink = Skins.skinTextColor(theme, Part.TOUCH_BUTTON, state);
    if (ink == null) {
      ink = held ? WidgetSkin.onAccent(theme) : theme.text();
    }
    return Node.group(
        Skins.draw(theme, Part.TOUCH_BUTTON, state, square(Point.ORIGIN, radius)),
        Node.text(label, Point.ORIGIN, ink).scaled(Math.min(1, 1.6 * radius / label.width())));
  }

  private static Rect square(Point center, double radius) {
    return Rect.centered(center, 2 * radius, 2 * radius);
  }
}
