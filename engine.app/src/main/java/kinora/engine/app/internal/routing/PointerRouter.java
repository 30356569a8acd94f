package kinora.engine.app.internal.routing;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import kinora.engine.api.input.ButtonState;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Pointer;
import kinora.engine.api.input.PointerButton;
import kinora.engine.api.shape.Point;
import kinora.engine.app.internal.widget.Frames;
import kinora.engine.app.internal.widget.UiState;
import kinora.engine.app.internal.widget.WidgetState;
import kinora.engine.app.ui.Cue;
import org.jspecify.annotations.Nullable;

/** Delivers pointers and the wheel to widgets. One pointer at a time can hold a widget. */
public final class PointerRouter {
  /** How far a press moves before it is a drag. */
  private static final double SLOP = 10;

  /** How many seconds a finger rests on a widget in a list before it lifts it. */
  private static final double LIFT_DELAY = 0.4;

  /** A finger that has rested for so many seconds was reading a tooltip, if one shows. */
  private static final double READING_DELAY = 0.5;

  private static final int MOUSE = 0;
  private static final List<PointerButton> BUTTONS = List.of(PointerButton.values());
  private static final int NOBODY = Integer.MIN_VALUE;

  private final UiState ui;
  private final Set<Integer> present = new HashSet<>();
  private PointerTarget target = PointerTarget.NONE;
  private boolean inUse;
  private int holder = NOBODY;
  private Point pressedAt = Point.ORIGIN;
  private Point last = Point.ORIGIN;
  private @Nullable WidgetState pressed;
  private double heldFor;

  /** Whether the press has moved or lasted enough to show what it is meant for. */
  private boolean decided;

  /** Whether the press was taken by a widget that leaves its cue to the UI. */
  private boolean owesCue;

  public PointerRouter(UiState ui) {
    this.ui = ui;
  }

  /** Returns the widget under the pointer, unless the keyboard or a gamepad was used since. */
  public @Nullable WidgetState under() {
    WidgetState under = target.widget();
    return inUse && under != null && under.findUi() != null ? under : null;
  }

  public @Nullable WidgetState hovered() {
    WidgetState widget = under();
    return widget == null ? null : widget.closest(WidgetState::takesFocus);
  }

  public boolean isInUse() {
    return inUse;
  }

  void rest() {
    inUse = false;
    ui.pointer = null;
  }

  /** Lets time pass for a press. */
  public void update(double dt) {
    WidgetState captor = ui.captor;
    heldFor += captor == null ? 0 : dt;
    if (captor != null && !decided && holder != MOUSE && heldFor >= LIFT_DELAY) {
      WidgetState item = ui.layers.reaches(captor) ? DragIntent.ofHold(captor) : null;
      if (item != null) {
        decided = true;
        handOver(captor, item);
        drag(last);
      }
    }
  }

  /** Delivers one event. */
  public void route(Input event) {
    target = PointerTarget.NONE;
    ui.pointer = null;
    present.removeIf(id -> event.pointers().stream().noneMatch(p -> p.id() == id));
    for (Pointer pointer : event.pointers()) {
      route(pointer, event.wheelY() != 0 || event.wheelX() != 0);
    }
    if (holder != NOBODY && !present.contains(holder)) {
      cancel();
    } else if (holder != NOBODY && event.pointers().size() > 1) {
      // A second finger must not draw attention from the one that holds a widget.
      target = PointerTarget.at(last, ui.layers.all());
      ui.pointer = inUse ? last : null;
    }
    WidgetState captor = ui.captor;
    ui.pressed = captor != null && captor.isClick(local(captor, last), false) ? captor : null;
    if (scroll(event.wheelX(), event.wheelY()) || target.blocked() || ui.layers.isModal()) {
      ui.claims.takeWheel();
    }
  }

  private boolean scroll(double right, double up) {
    WidgetState under = target.widget();
    if ((right == 0 && up == 0) || under == null) {
      return false;
    }
    boolean used = up != 0 && under.closest(w -> w.isEnabled() && w.scroll(up)) != null;
    used |= right != 0 && under.closest(w -> scrollsSideways(w, right)) != null;
    ui.unsettle();
    return used;
  }

  private static boolean scrollsSideways(WidgetState widget, double notches) {
    return widget.scroller != null && widget.isEnabled() && widget.scroller.scrollSideways(notches);
  }

  /** Ends a press without effect. */
  public void cancel() {
    if (holder != NOBODY) {
      end(true);
    }
  }

  private void route(Pointer pointer, boolean turned) {
    Point at = ui.fromModel(pointer.position());
    boolean appeared = present.add(pointer.id());
    boolean moved = pointer.wasMoved();
    ButtonState button = pointer.primary();
    inUse |= moved || button.wasPressed();
    // An idle pointer only lights what is under it, and a list that is dragged only slides. For
    // those the last layout will do.
    if (turned
        || hasEdge(pointer)
        || (moved && (ui.captor == null || ui.captor.scroller == null))) {
      ui.settle();
    }
    target = PointerTarget.at(at, ui.layers.all());
    ui.pointer = inUse ? at : null;
    if (holder == pointer.id()) {
      follow(at, moved, button);
    } else if (holder == NOBODY && moved && !appeared) {
      hover();
    }
    if (target.blocked() || holder == pointer.id()) {
      ui.claims.take(pointer);
    }
    if (holder == NOBODY && button.wasPressed()) {
      begin(pointer, at);
      if (holder != NOBODY && !button.isDown()) {
        end(button.wasCancelled());
      }
    }
  }

  private static boolean hasEdge(Pointer pointer) {
    return BUTTONS.stream()
        .map(pointer::button)
        .anyMatch(button -> button.wasPressed() || button.wasReleased());
  }

  /** The focus follows the pointer, but never into or out of a text field. */
  private void hover() {
    WidgetState widget = hovered();
    WidgetState focused = ui.layers.focused();
    if (widget != null
        && !widget.equals(focused)
        && widget.editor == null
        && (focused == null || focused.editor == null)
        && ui.layers.focus(widget, false)) {
      ui.cue(Cue.MOVE);
    }
  }

  private void begin(Pointer pointer, Point at) {
    ui.layers.leaveHud();
    WidgetState widget = target.widget();
    if (ui.carrying.isActive()) {
      ui.carrying.dropOn(widget);
      ui.unsettle();
      return;
    }
    if (widget == null) {
      return;
    }
    // A touch stops a list that is coasting, and presses nothing that happens to be passing.
    WidgetState coasting = widget.closest(w -> w.scroller != null && w.scroller.isCoasting());
    WidgetState focusable = coasting == null ? hovered() : null;
    if (focusable != null) {
      ui.layers.focus(focusable, false);
    }
    WidgetState first = coasting == null ? widget : coasting;
    WidgetState taker = first.closest(w -> w.isEnabled() && (press(w, at) || w.payload != null));
    ui.unsettle();
    if (taker != null) {
      ui.claims.take(pointer);
      holder = pointer.id();
      pressedAt = at;
      last = at;
      pressed = taker;
      ui.captor = taker;
      heldFor = 0;
      decided = false;
    }
  }

  private boolean press(WidgetState widget, Point at) {
    long cues = ui.cuesGiven;
    boolean taken = widget.press(local(widget, at));
    owesCue = taken && !widget.givesCues && ui.cuesGiven == cues;
    if (owesCue && !ui.layers.reaches(widget)) {
      // It acted at once and has gone, so it will not be let go over.
      ui.cue(Cue.ACCEPT);
    }
    return taken;
  }

  private void follow(Point at, boolean moved, ButtonState button) {
    if (pressed == null || !ui.layers.reaches(pressed)) {
      end(true);
      return;
    }
    last = at;
    if (moved) {
      WidgetState captor = ui.captor;
      if (captor != null && !decided && at.distance(pressedAt) > SLOP) {
        decided = true;
        WidgetState heir = DragIntent.ofMove(captor, pressedAt, at, holder != MOUSE);
        if (heir != null) {
          handOver(captor, heir);
        }
      }
      drag(at);
    }
    if (button.wasReleased() || !button.isDown()) {
      end(button.wasCancelled() || !button.wasReleased());
    }
  }

  private void drag(Point at) {
    WidgetState widget = ui.captor;
    if (widget == null) {
      ui.carrying.moveTo(at);
      return;
    }
    widget.drag(local(widget, at));
    if (!widget.yieldsPointer) {
      ui.unsettle();
    }
  }

  /** Turns a press on a button into a drag of it, or into a scroll of the list around it. */
  private void handOver(WidgetState from, WidgetState heir) {
    from.release(local(from, last), true);
    owesCue = false;
    pressed = heir;
    if (heir.payload != null) {
      ui.captor = null;
      ui.carrying.grip(heir, pressedAt);
      ui.carrying.lift(heir);
    } else {
      ui.captor = heir;
      heir.press(local(heir, pressedAt));
    }
  }

  /**
   * Returns a point of the screen in a widget's space. Where attention has moved the widget from
   * under the pointer, that is the space in which it rests.
   */
  private static Point local(WidgetState widget, Point at) {
    Point shown = widget.placement.fromScreen(at);
    if (Frames.contains(widget.frame(), shown)) {
      return shown;
    }
    Point resting = widget.placement.fromScreen(at, false);
    return Frames.contains(widget.frame(), resting) ? resting : shown;
  }

  private void end(boolean cancelled) {
    WidgetState widget = ui.captor;
    boolean finger = holder != MOUSE;
    // A game's own widget may mean something by a long press.
    boolean mayBeRead = finger && widget != null && widget.yieldsPointer;
    boolean wasReading = mayBeRead && !decided && heldFor >= READING_DELAY && ui.tooltip.isShown();
    holder = NOBODY;
    pressed = null;
    ui.captor = null;
    ui.pressed = null;
    if (widget != null) {
      Point at = local(widget, last);
      boolean clicked = owesCue && widget.isClick(at, cancelled || wasReading);
      long cues = ui.cuesGiven;
      widget.release(at, cancelled || wasReading);
      if (finger && !cancelled && widget.scroller != null) {
        widget.scroller.coast();
      }
      if (clicked && ui.cuesGiven == cues) {
        ui.cue(Cue.ACCEPT);
      }
    } else {
      ui.carrying.dropOn(cancelled ? null : target.widget());
    }
    ui.unsettle();
    ui.settle();
    target = PointerTarget.at(last, ui.layers.all());
  }
}
