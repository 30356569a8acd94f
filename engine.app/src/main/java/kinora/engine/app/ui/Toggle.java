package kinora.engine.app.ui;

import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.internal.widget.CachedText;
import kinora.engine.app.internal.widget.Frames;
import kinora.engine.app.internal.widget.SettingRow;
import kinora.engine.app.internal.widget.WidgetSkin;
import kinora.engine.core.math.Scalars;

/** A switch with a caption. */
public final class Toggle extends Widget<Toggle> {
  private static final double SWITCH_EMS = 2.4;

  private final SettingRow setting;
  private Consumer<Boolean> onChange = on -> {};
  private boolean on;
  private double knob;

  private Toggle(Supplier<String> caption, boolean on) {
    setting = new SettingRow(state, caption, SWITCH_EMS);
    this.on = on;
    knob = on ? 1 : 0;
    state.givesCues = true;
    state.yieldsPointer = true;
  }

  /** Returns a switch that starts on or off. */
  public static Toggle of(String caption, boolean on) {
    return of(CachedText.constant(caption), on);
  }

  /** Returns a switch whose caption may change. */
  public static Toggle of(Supplier<String> caption, boolean on) {
    return new Toggle(caption, on);
  }

  /** Sets what hears the new state when the player flips the switch. */
  public Toggle onChange(Consumer<Boolean> listener) {
    onChange = Objects.requireNonNull(listener, "listener");
    return this;
  }

  /** Returns whether the switch is on. */
  public boolean isOn() {
    return on;
  }

  /** Sets the state without telling the listener. */
  public void setOn(boolean on) {
    this.on = on;
  }

  @Override
  protected Size measure(double maxWidth) {
    return setting.measure(maxWidth);
  }

  @Override
  protected void update(double dt) {
    knob = Scalars.moveTowards(knob, on ? 1 : 0, dt * 9);
  }

  @Override
  protected Node draw() {
    Theme theme = theme();
    double height = theme.textSize() * 1.3;
    Rect track =
        Frames.place(Anchor.RIGHT, setting.valueArea(), theme.textSize() * SWITCH_EMS, height);
    double x = Scalars.lerp(track.minX() + height / 2, track.maxX() - height / 2, knob);
    return setting.draw(
        Node.fill(
            track.rounded(height / 2), WidgetSkin.shade(theme, 0.26).mix(theme.accent(), knob)),
        Node.fill(Circle.of(Point.at(x, track.center().y()), height * 0.38), Color.WHITE));
  }

  @Override
  protected boolean isFocusable() {
    return true;
  }

  @Override
  protected boolean navigate(Navigation navigation) {
    if (navigation != Navigation.ACCEPT) {
      return false;
    }
    on = !on;
    state.cue(Cue.CHANGE);
    onChange.accept(on);
    return true;
  }

  @Override
  protected boolean press(Point point) {
    return true;
  }

  @Override
  protected void release(Point point, boolean cancelled) {
    if (state.isClick(point, cancelled)) {
      navigate(Navigation.ACCEPT);
    }
  }
}
