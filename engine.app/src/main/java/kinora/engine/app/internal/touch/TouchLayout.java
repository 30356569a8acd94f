package kinora.engine.app.internal.touch;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.intent.AxisIntent;
import kinora.engine.app.intent.ButtonIntent;
import kinora.engine.app.intent.Intent;
import kinora.engine.app.intent.VectorIntent;
import kinora.engine.app.internal.touch.TouchControl.Spot;
import kinora.engine.app.internal.widget.Frames;
import kinora.engine.app.ui.Anchor;
import kinora.engine.app.ui.TouchControls;

/** The one implementation of {@link TouchControls}, and where each of them lies. */
public record TouchLayout(List<TouchControl> controls, boolean isAlwaysShown)
    implements TouchControls {
  public static final TouchLayout NONE = new TouchLayout(List.of(), false);

  private static final double STICK_RADIUS = 100;
  private static final double BUTTON_RADIUS = 62;
  private static final double STICK_INSET = 165;
  private static final double STICK_PITCH = 270;
  private static final double BUTTON_PITCH = 146;

  @Override
  public TouchControls withStick(VectorIntent intent) {
    return with(intent, "Stick", STICK_RADIUS);
  }

  @Override
  public TouchControls withStick(AxisIntent intent) {
    return with(intent, "Stick", STICK_RADIUS);
  }

  @Override
  public TouchControls withButton(ButtonIntent intent, String label) {
    return with(intent, Require.named("touch button", label), BUTTON_RADIUS);
  }

  @Override
  public TouchControls at(Anchor anchor, double x, double y) {
    var place =
        new Spot(requireNonNull(anchor, "anchor"), Require.finite("x", x), Require.finite("y", y));
    return withLast(last -> new TouchControl(last.intent(), last.label(), last.radius(), place));
  }

  @Override
  public TouchControls withRadius(double radius) {
    Require.between("radius", radius, 1, 720);
    return withLast(last -> new TouchControl(last.intent(), last.label(), radius, last.place()));
  }

  @Override
  public TouchControls alwaysShown() {
    return new TouchLayout(controls, true);
  }

  private TouchLayout with(Intent intent, String label, double radius) {
    var all = new ArrayList<>(controls);
    all.add(new TouchControl(requireNonNull(intent, "intent"), label, radius, null));
    return new TouchLayout(List.copyOf(all), isAlwaysShown);
  }

  private TouchLayout withLast(UnaryOperator<TouchControl> change) {
    if (controls.isEmpty()) {
      throw new IllegalStateException(
          "There is no touch control to change; call withStick or withButton first");
    }
    var all = new ArrayList<>(controls);
    all.add(change.apply(all.remove(all.size() - 1)));
    return new TouchLayout(List.copyOf(all), isAlwaysShown);
  }

  /** Returns the center of each control, in a safe area. */
  List<Point> centers(Rect area) {
    long rightSticks = controls.stream().filter(c -> c.isStick() && c.place() == null).count() / 2;
    var centers = new ArrayList<Point>();
    int sticks = 0;
    int buttons = 0;
    for (TouchControl control : controls) {
      Spot place = control.place();
      if (place == null) {
        place = control.isStick() ? stickSpot(sticks++) : buttonSpot(buttons++, rightSticks);
      }
      centers.add(
          Frames.place(place.anchor(), area, 0, 0).center().translated(place.x(), place.y()));
    }
    return centers;
  }

  private static Spot stickSpot(int number) {
    int row = number / 2;
    double y = STICK_INSET + row * STICK_PITCH;
    return number % 2 == 0
        ? new Spot(Anchor.BOTTOM_LEFT, STICK_INSET, y)
        : new Spot(Anchor.BOTTOM_RIGHT, -STICK_INSET, y);
  }

  /** Two columns, the inner one lower as a thumb sweeps, above any stick of that corner. */
  private static Spot buttonSpot(int number, long sticksBelow) {
    int column = number % 2;
    int row = number / 2;
    return new Spot(
        Anchor.BOTTOM_RIGHT,
        -100 - column * BUTTON_PITCH,
        150 - column * 50 + row * BUTTON_PITCH + sticksBelow * STICK_PITCH);
  }
}
