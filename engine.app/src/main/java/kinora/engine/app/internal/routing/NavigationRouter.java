package kinora.engine.app.internal.routing;

import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import kinora.engine.api.input.ButtonState;
import kinora.engine.api.input.Gamepad;
import kinora.engine.api.input.GamepadAxis;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.app.internal.claim.KeyRepeat;
import kinora.engine.app.internal.widget.FieldEditor;
import kinora.engine.app.internal.widget.FocusSearch;
import kinora.engine.app.internal.widget.UiLayers;
import kinora.engine.app.internal.widget.UiState;
import kinora.engine.app.internal.widget.WidgetState;
import kinora.engine.app.ui.Cue;
import kinora.engine.app.ui.Navigation;

/** Turns the keyboard and gamepads into {@link Navigation}, and delivers it. */
public final class NavigationRouter {
  private record Binding(Navigation navigation, GamepadButton button, List<Key> keys) {}

  private record PadControl(int pad, Enum<?> control) {}

  private static final List<Binding> BINDINGS =
      List.of(
          new Binding(Navigation.UP, GamepadButton.DPAD_UP, List.of(Key.UP)),
          new Binding(Navigation.DOWN, GamepadButton.DPAD_DOWN, List.of(Key.DOWN)),
          new Binding(Navigation.LEFT, GamepadButton.DPAD_LEFT, List.of(Key.LEFT)),
          new Binding(Navigation.RIGHT, GamepadButton.DPAD_RIGHT, List.of(Key.RIGHT)),
          new Binding(
              Navigation.ACCEPT,
              GamepadButton.SOUTH,
              List.of(Key.ENTER, Key.NUMPAD_ENTER, Key.SPACE)),
          new Binding(Navigation.BACK, GamepadButton.EAST, List.of(Key.ESCAPE)));

  private static final Set<Key> TYPING =
      EnumSet.of(Key.LEFT, Key.RIGHT, Key.ENTER, Key.NUMPAD_ENTER, Key.SPACE);

  private static final double STICK_ON = 0.55;
  private static final double STICK_OFF = 0.3;

  private final UiState ui;
  private final PointerRouter pointing;
  private final KeyRepeat repeat = new KeyRepeat();
  private final PageRouter paging;

  /** The pads whose stick has been seen at rest, so that a push from before a menu is ignored. */
  private final Set<Integer> centred = new HashSet<>();

  private final Map<Integer, Navigation> pushed = new HashMap<>();

  public NavigationRouter(UiState ui, PointerRouter pointing) {
    this.ui = ui;
    this.pointing = pointing;
    paging = new PageRouter(ui, pointing, repeat);
  }

  public void update(double dt) {
    repeat.update(dt);
  }

  /** Forgets what is held, for when the input goes elsewhere. */
  public void stop() {
    repeat.stop();
    centred.clear();
    pushed.clear();
  }

  public void route(Input input) {
    UiLayers.Layer layer = ui.layers.active();
    WidgetState focused = ui.layers.focused();
    if (layer == null || (layer.kind == UiLayers.Kind.HUD && focused == null)) {
      stop();
      return;
    }
    FieldEditor typing = focused == null || ui.carrying.isActive() ? null : focused.editor;
    if (typing != null) {
      typing.type(input, repeat);
    }
    boolean searching = layer.menu != null && layer.menu.isSearching();
    for (Binding binding : BINDINGS) {
      for (Key key : binding.keys) {
        boolean typed = typing != null ? TYPING.contains(key) : searching && key == Key.SPACE;
        if (!typed && fires(binding, key, input.key(key)) && deliver(binding.navigation)) {
          ui.claims.takeWithText(key);
        }
      }
    }
    if (!paging.route(input)
        && repeat.fires(Key.TAB, input.key(Key.TAB))
        && deliver(FieldEditor.isShiftDown(input) ? Navigation.PREVIOUS : Navigation.NEXT)) {
      ui.claims.take(Key.TAB);
    }
    input.gamepads().forEach(this::route);
  }

  private void route(Gamepad pad) {
    for (Binding binding : BINDINGS) {
      var control = new PadControl(pad.id(), binding.button);
      if (fires(binding, control, pad.button(binding.button)) && deliver(binding.navigation)) {
        ui.claims.take(pad, binding.button);
      }
    }
    if (ui.layers.focused() == null) {
      centred.remove(pad.id());
      pushed.remove(pad.id());
      return;
    }
    ui.claims.takeAxis(pad, GamepadAxis.LEFT_X);
    ui.claims.takeAxis(pad, GamepadAxis.LEFT_Y);
    double x = pad.axis(GamepadAxis.LEFT_X);
    double y = pad.axis(GamepadAxis.LEFT_Y);
    double reach = Math.max(Math.abs(x), Math.abs(y));
    if (reach < STICK_OFF) {
      centred.add(pad.id());
      pushed.remove(pad.id());
      return;
    }
    Navigation held = pushed.get(pad.id());
    Navigation way = direction(x, y);
    boolean fresh = reach > STICK_ON && (held == null || along(held, x, y) < STICK_OFF);
    if (fresh && centred.contains(pad.id())) {
      pushed.put(pad.id(), way);
      held = way;
    }
    ButtonState state = ButtonState.of(true, fresh, false, false);
    if (held != null && repeat.fires(new PadControl(pad.id(), held), state)) {
      deliver(held);
    }
  }

  private static Navigation direction(double x, double y) {
    if (Math.abs(x) > Math.abs(y)) {
      return x > 0 ? Navigation.RIGHT : Navigation.LEFT;
    }
    return y > 0 ? Navigation.UP : Navigation.DOWN;
  }

  private static double along(Navigation way, double x, double y) {
    return switch (way) {
      case LEFT -> -x;
      case RIGHT -> x;
      case UP -> y;
      default -> -y;
    };
  }

  private boolean fires(Binding binding, Object control, ButtonState state) {
    boolean repeats =
        binding.navigation != Navigation.ACCEPT && binding.navigation != Navigation.BACK;
    return repeats ? repeat.fires(control, state) : state.wasPressed();
  }

  /** Returns whether the UI had a use for it. */
  private boolean deliver(Navigation navigation) {
    ui.settle();
    boolean used = navigate(navigation);
    ui.unsettle();
    return used;
  }

  private boolean navigate(Navigation navigation) {
    UiLayers.Layer layer = ui.layers.active();
    if (layer == null) {
      return false;
    }
    WidgetState focused = ui.layers.focused();
    pointing.rest();
    boolean wasCarrying = ui.carrying.isActive();
    if (ui.carrying.navigate(ui.layers, focused, navigation)) {
      return true;
    }
    WidgetState first = focused != null ? focused : layer.root;
    if (first.closest(widget -> hears(widget, navigation)) != null) {
      return true;
    }
    if (navigation == Navigation.BACK) {
      return back(layer, focused != null);
    }
    if (focused == null) {
      return false;
    }
    if (navigation == Navigation.ACCEPT) {
      // A widget with no other use for it is lifted even before any target has appeared.
      if (!wasCarrying) {
        ui.carrying.lift(focused);
      }
    } else {
      WidgetState next = after(layer.root, focused, navigation);
      if (!next.equals(focused) && ui.layers.focus(next, true)) {
        ui.cue(Cue.MOVE);
      }
    }
    return true;
  }

  /** Passes over the widgets that the focused one stands in for, as a tab does for the others. */
  private static WidgetState after(WidgetState root, WidgetState focused, Navigation move) {
    var passed = new HashSet<WidgetState>();
    WidgetState next = focused;
    while (passed.add(next)) {
      next = FocusSearch.after(root, next, move);
      WidgetState standIn = UiLayers.standInFor(next);
      if (!standIn.equals(focused)) {
        return standIn;
      }
    }
    return focused;
  }

  private boolean hears(WidgetState widget, Navigation navigation) {
    long cues = ui.cuesGiven;
    if (widget.navigate(navigation)) {
      if (!widget.givesCues && ui.cuesGiven == cues) {
        ui.cue(cueOf(navigation));
      }
      return true;
    }
    Runnable onBack = widget.onBack;
    if (navigation != Navigation.BACK || onBack == null) {
      return false;
    }
    ui.cue(Cue.BACK);
    onBack.run();
    return true;
  }

  private static Cue cueOf(Navigation used) {
    return switch (used) {
      case ACCEPT -> Cue.ACCEPT;
      case BACK -> Cue.BACK;
      case NEXT, PREVIOUS -> Cue.MOVE;
      case UP, DOWN, LEFT, RIGHT -> Cue.CHANGE;
    };
  }

  private boolean back(UiLayers.Layer layer, boolean hasFocus) {
    if (layer.kind == UiLayers.Kind.POPUP) {
      ui.cue(Cue.BACK);
      ui.layers.remove(layer::equals);
      return true;
    }
    ui.layers.leaveHud();
    boolean leftField = layer.kind == UiLayers.Kind.HUD && hasFocus;
    if (leftField) {
      ui.cue(Cue.BACK);
    }
    return leftField;
  }
}
