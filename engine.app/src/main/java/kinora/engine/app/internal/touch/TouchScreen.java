package kinora.engine.app.internal.touch;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Pointer;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.intent.ButtonIntent;
import kinora.engine.app.internal.binding.BindingTable;
import kinora.engine.app.internal.binding.TouchedButtons;
import kinora.engine.app.internal.claim.DeviceFilter;
import kinora.engine.app.internal.claim.InputClaims;
import org.jspecify.annotations.Nullable;

/** Turns fingers on the top scene's touch controls into pushes of intents. */
public final class TouchScreen {
  /** How many radii from its center a control takes a finger: nobody looks at their thumbs. */
  private static final double STICK_REACH = 2;

  private static final double BUTTON_REACH = 1.3;

  /**
   * A scene's controls as they are now.
   *
   * @param area the safe area, in UI units
   * @param unit the model units in one UI unit
   */
  public record TouchView(TouchLayout layout, Rect area, double unit, Enum<?> mode) {}

  public final TouchedButtons touched;
  private final BindingTable table;
  private final List<TouchGrip> grips = new ArrayList<>();

  public TouchScreen(BindingTable table) {
    this.table = table;
    touched = new TouchedButtons(table.buttons().size());
  }

  /** Lets go of the controls that are gone, and starts a step. */
  public void beginStep(@Nullable TouchView view) {
    touched.settle();
    if (grips.removeIf(
        grip ->
            view == null
                || !view.layout.controls().contains(grip.control)
                || !works(grip.control, view))) {
      push(true);
    }
  }

  /** Hears one event, and takes the fingers that are on controls. */
  public void hear(Input event, TouchView view, InputClaims claims) {
    boolean cancelled = false;
    for (TouchGrip grip : List.copyOf(grips)) {
      Pointer finger = find(event, grip.pointer);
      if (finger != null) {
        claims.take(finger);
        grip.position = inUiUnits(finger, view);
      }
      if (finger == null || !finger.primary().isDown()) {
        cancelled |= finger == null || finger.primary().wasCancelled();
        grips.remove(grip);
      }
    }
    for (Pointer finger : event.pointers()) {
      if (DeviceFilter.isFinger(finger) || view.layout.isAlwaysShown()) {
        Point place = inUiUnits(finger, view);
        TouchControl control = under(place, view);
        if (control != null) {
          // Also before its press, or the game would see the finger arrive.
          claims.take(finger);
          if (finger.primary().wasPressed()) {
            grips.add(new TouchGrip(finger.id(), control, place));
          }
        }
      }
    }
    push(cancelled);
  }

  /** Returns the nearest control in reach. A button wins over a stick, whose reach is long. */
  private @Nullable TouchControl under(Point finger, TouchView view) {
    List<Point> centers = view.layout.centers(view.area);
    TouchControl best = null;
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < centers.size(); i++) {
      TouchControl control = view.layout.controls().get(i);
      double radii = finger.distance(centers.get(i)) / control.radius();
      boolean free =
          control.isStick()
              ? radii <= STICK_REACH && gripOf(control) == null
              : radii <= BUTTON_REACH;
      double rank = control.isStick() && radii > 1 ? radii + BUTTON_REACH : radii;
      if (free && rank < least && works(control, view)) {
        best = control;
        least = rank;
      }
    }
    return best;
  }

  private void push(boolean cancelled) {
    var pushes = new double[table.buttons().size()];
    for (TouchGrip grip : grips) {
      double[] own = grip.pushes();
      List<ButtonIntent> buttons = grip.control.buttons();
      for (int i = 0; i < own.length; i++) {
        int position = table.positionOf(buttons.get(i));
        pushes[position] = Math.max(pushes[position], own[i]);
      }
    }
    touched.push(pushes, cancelled);
  }

  /** Returns the controls that work in the mode, in model units. */
  public Node draw(TouchView view, TouchPainter painter) {
    List<Point> centers = view.layout.centers(view.area);
    var parts = new ArrayList<Node>();
    for (int i = 0; i < centers.size(); i++) {
      TouchControl control = view.layout.controls().get(i);
      if (works(control, view)) {
        parts.add(painter.draw(control, centers.get(i), gripOf(control)));
      }
    }
    return Node.group(parts).scaled(view.unit);
  }

  private boolean works(TouchControl control, TouchView view) {
    return table.worksIn(control.buttons().get(0), view.mode);
  }

  private @Nullable TouchGrip gripOf(TouchControl control) {
    return grips.stream().filter(grip -> grip.control.equals(control)).findFirst().orElse(null);
  }

  private static @Nullable Pointer find(Input event, int id) {
    return event.pointers().stream().filter(each -> each.id() == id).findFirst().orElse(null);
  }

  private static Point inUiUnits(Pointer finger, TouchView view) {
    return Point.at(finger.position().x() / view.unit, finger.position().y() / view.unit);
  }
}
