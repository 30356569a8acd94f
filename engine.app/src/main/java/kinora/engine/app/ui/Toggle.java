package kinora.engine.app.ui;

import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.internal.widget.CachedText;
import kinora.engine.app.internal.widget.Frames;
import kinora.engine.app.internal.widget.SettingRow;
import kinora.engine.app.internal.widget.Skins;
import kinora.engine.core.math.Scalars;

/** A switch with a caption. */
public final class Toggle extends Widget<Toggle> {
  private final SettingRow setting;
  private Consumer<Boolean> onChange = on -> {};
  private boolean on;
  private double knob;

  private Toggle(Supplier<String> caption, boolean on) {
    setting = new SettingRow(state, caption, this::switchSize);
    this.on = on;
    knob = on ? 1 : 0;
    state.givesCues = true;
    state.yieldsPointer = true;
    state.acceptsClicks = true;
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
    Part nearer = knob < 0.5 ? Part.TOGGLE_OFF : Part.TOGGLE_ON;
    Rect inner = state.mirrored(Skins.inset(state, nearer, track(nearer)));
    double end = Math.min(inner.width(), inner.height()) / 2;
    double x = Scalars.lerp(inner.minX() + end, inner.maxX() - end, knob);
    Node lit = knob > 0 ? Skins.draw(state, Part.TOGGLE_ON, track(Part.TOGGLE_ON)) : Node.empty();
    return setting.draw(
        knob < 1 ? Skins.draw(state, Part.TOGGLE_OFF, track(Part.TOGGLE_OFF)) : Node.empty(),
        knob < 1 ? lit.faded(knob) : lit,
        Skins.mark(state, Part.TOGGLE_KNOB, state.mirrored(Point.at(x, inner.center().y()))));
  }

  private Rect track(Part part) {
    Size size = Skins.size(state, part);
    return state.mirrored(
        Frames.place(Anchor.RIGHT, setting.valueArea(), size.width(), size.height()));
  }

  private Size switchSize() {
    Size whenOff = Skins.size(state, Part.TOGGLE_OFF);
    Size whenOn = Skins.size(state, Part.TOGGLE_ON);
    return new Size(
        Math.max(whenOff.width(), whenOn.width()), Math.max(whenOff.height(), whenOn.height()));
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
}
