package kinora.engine.app.ui;

import java.util.Objects;
import java.util.function.DoubleSupplier;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.internal.widget.WidgetSkin;
import org.jspecify.annotations.Nullable;

/** A bar that follows a fraction, such as of health or of loading. A loss leaves a brief trail. */
public final class ProgressBar extends Widget<ProgressBar> {
  private final DoubleSupplier fraction;
  private @Nullable Color color;
  private double trail;

  private ProgressBar(DoubleSupplier fraction) {
    this.fraction = Objects.requireNonNull(fraction, "fraction");
  }

  /** Returns a bar that is empty at 0 or less, and full at 1 or more. */
  public static ProgressBar of(DoubleSupplier fraction) {
    return new ProgressBar(fraction);
  }

  /** Sets the colour, in place of the theme's accent. */
  public ProgressBar color(Color color) {
    this.color = Objects.requireNonNull(color, "color");
    return this;
  }

  /** Returns the fraction as it is now, from 0 to 1. */
  public double value() {
    return Require.clamped("A progress bar's fraction", fraction.getAsDouble());
  }

  @Override
  protected Size measure(double maxWidth) {
    return new Size(theme().textSize() * 10, thickness());
  }

  @Override
  protected void update(double dt) {
    trail = Math.max(value(), trail - 0.7 * dt);
  }

  @Override
  protected Node draw() {
    Theme theme = theme();
    Color fill = color != null ? color : theme.accent();
    Rect track = Rect.centered(frame().center(), frame().width(), thickness());
    return Node.group(
        WidgetSkin.level(track, 1, WidgetSkin.shade(theme, 0.24), theme),
        WidgetSkin.level(track, trail, fill.mix(Color.WHITE, 0.6), theme),
        WidgetSkin.level(track, value(), fill, theme));
  }

  private double thickness() {
    return state.fixedHeight >= 0 ? state.fixedHeight : theme().textSize() * 0.6;
  }
}
