package kinora.engine.app.ui;

import java.util.Objects;
import java.util.function.DoubleSupplier;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.internal.widget.Skins;
import kinora.engine.app.internal.widget.WidgetSkin;
import org.jspecify.annotations.Nullable;

/** A bar that follows a fraction, such as of health or of loading. A loss leaves a brief trail. */
public final class ProgressBar extends Widget<ProgressBar> {
  private final DoubleSupplier fraction;
  private @Nullable Color color;
  private double trail;

  private ProgressBar(DoubleSupplier fraction) {
    this.fraction = Objects.requireNonNull(fraction, "fraction");
    state.mainPart = Part.PROGRESS_FILL;
  }

  /** Returns a bar that is empty at 0 or less, and full at 1 or more. */
  public static ProgressBar of(DoubleSupplier fraction) {
    return new ProgressBar(fraction);
  }

  /** Sets the colour, in place of the theme's accent. It multiplies the pixels of a skin. */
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
    return new Size(Skins.size(state, Part.PROGRESS_TRACK).width(), thickness());
  }

  @Override
  protected void update(double dt) {
    trail = Math.max(value(), trail - 0.7 * dt);
  }

  @Override
  protected Node draw() {
    Rect track = Rect.centered(frame().center(), frame().width(), thickness());
    Rect inner = Skins.inset(state, Part.PROGRESS_TRACK, track);
    double value = value();
    return Node.group(
        Skins.draw(state, Part.PROGRESS_TRACK, track),
        trail > value ? trail(inner) : Node.empty(),
        Skins.fill(state, Part.PROGRESS_FILL, inner, value, color));
  }

  private Node trail(Rect bar) {
    if (Skins.isSkinned(state, Part.PROGRESS_TRAIL)) {
      return Skins.fill(state, Part.PROGRESS_TRAIL, bar, trail, null);
    }
    if (Skins.isSkinned(state, Part.PROGRESS_FILL)) {
      return Skins.fill(state, Part.PROGRESS_FILL, bar, trail, color).faded(0.45);
    }
    Color pale = WidgetSkin.trail(color != null ? color : theme().accent());
    return Skins.fill(state, Part.PROGRESS_TRAIL, bar, trail, pale);
  }

  private double thickness() {
    return state.fixedHeight >= 0
        ? state.fixedHeight
        : Skins.size(state, Part.PROGRESS_TRACK).height();
  }
}
