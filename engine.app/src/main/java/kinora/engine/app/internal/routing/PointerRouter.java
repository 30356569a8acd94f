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
  private @Nullable WidgetState captor;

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
  }

  /** Delivers one event. */
  public void route(Input event) {
    target = PointerTarget.NONE;
    present.removeIf(id -> event.pointers().stream().noneMatch(p -> p.id() == id));
    for (Pointer pointer : event.pointers()) {
      route(pointer, event.wheelY() != 0 || event.wheelX() != 0);
    }
    if (holder != NOBODY && !present.contains(holder)) {
      cancel();
    }
    ui.pressed = captor != null && captor.isClick(local(captor, last), false) ? captor : null;
    if (scroll(event.wheelY()) || target.blocked() || ui.layers.isModal()) {
      ui.claims.takeWheel();
    }
  }

  private boolean scroll(double notches) {
    WidgetState under = target.widget();
    if (notches == 0 || under == null) {
      return false;
    }
    boolean used = under.closest(w -> w.isEnabled() && w.scroll(notches)) != null;
    ui.unsettle();
    return used;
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
    if (turned || hasEdge(pointer) || (moved && (captor == null || captor.scroller == null))) {
      ui.settle();
    }
    target = PointerTarget.at(at, ui.layers.all());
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
    WidgetState focusable = hovered();
    if (focusable != null) {
      ui.layers.focus(focusable, false);
    }
    WidgetState taker = widget.closest(w -> w.isEnabled() && (press(w, at) || w.payload != null));
    ui.unsettle();
    if (taker != null) {
      ui.claims.take(pointer);
      holder = pointer.id();
      pressedAt = at;
      last = at;
      pressed = taker;
      captor = taker;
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
      if (at.distance(pressedAt) > SLOP) {
        handOver();
      }
      drag(at);
    }
    if (button.wasReleased() || !button.isDown()) {
      end(button.wasCancelled() || !button.wasReleased());
    }
  }

  private void drag(Point at) {
    WidgetState widget = captor;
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
  private void handOver() {
    WidgetState from = captor;
    if (from == null || !(from.yieldsPointer || from.payload != null)) {
      return;
    }
    WidgetState heir =
        from.closest(
            w -> w.payload != null || (w.scroller != null && w.press(local(w, pressedAt))));
    if (heir != null) {
      from.release(local(from, last), true);
      owesCue = false;
      pressed = heir;
      captor = heir.payload == null ? heir : null;
      ui.carrying.grip(heir, pressedAt);
      ui.carrying.lift(heir);
    }
  }

  /**
   * Returns a point of the screen in a widget's space. Where attention has moved the widget from
   * under the pointer, that is the space in which it rests.
   */
  private static Point local(WidgetState widget, Point at) {
    Point shown = widget.fromScreen(at);
    if (Frames.contains(widget.frame(), shown)) {
      return shown;
    }
    Point resting = widget.fromScreen(at, false);
    return Frames.contains(widget.frame(), resting) ? resting : shown;
  }

  private void end(boolean cancelled) {
    WidgetState widget = captor;
    holder = NOBODY;
    pressed = null;
    captor = null;
    ui.pressed = null;
    if (widget != null) {
      Point at = local(widget, last);
      boolean clicked = owesCue && widget.isClick(at, cancelled);
      long cues = ui.cuesGiven;
      widget.release(at, cancelled);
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
