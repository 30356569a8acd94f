package kinora.engine.app.internal.routing;

import java.util.List;
import kinora.engine.api.input.Gamepad;
import kinora.engine.api.input.GamepadButton;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.app.internal.claim.KeyRepeat;
import kinora.engine.app.internal.widget.FieldEditor;
import kinora.engine.app.internal.widget.OptionMenu;
import kinora.engine.app.internal.widget.UiLayers;
import kinora.engine.app.internal.widget.UiState;
import kinora.engine.app.internal.widget.WidgetState;
import org.jspecify.annotations.Nullable;

/** Delivers the keys and buttons that jump: from tab to tab, and through a drop-down's menu. */
final class PageRouter {
  private record Bumper(int pad, GamepadButton button) {}

  private static final List<GamepadButton> BUMPERS =
      List.of(GamepadButton.LEFT_BUMPER, GamepadButton.RIGHT_BUMPER);

  private final UiState ui;
  private final PointerRouter pointing;
  private final KeyRepeat repeat;

  PageRouter(UiState ui, PointerRouter pointing, KeyRepeat repeat) {
    this.ui = ui;
    this.pointing = pointing;
    this.repeat = repeat;
  }

  /** Delivers one event, and returns whether it used the Tab key. */
  boolean route(Input event) {
    UiLayers.Layer layer = ui.layers.active();
    if (layer == null) {
      return false;
    }
    if (layer.menu != null) {
      route(event, layer.menu);
      return false;
    }
    for (Gamepad pad : event.gamepads()) {
      for (GamepadButton bumper : BUMPERS) {
        WidgetState tabs = pad.button(bumper).wasPressed() ? tabs() : null;
        if (tabs != null && turn(tabs, (bumper == BUMPERS.get(1)) != tabs.isMirrored())) {
          ui.claims.take(pad, bumper);
        }
      }
    }
    if (!FieldEditor.isControlDown(event)) {
      return false;
    }
    turn(event, Key.PAGE_UP, false);
    turn(event, Key.PAGE_DOWN, true);
    return turn(event, Key.TAB, !FieldEditor.isShiftDown(event));
  }

  /** A held key turns once, and does not go on to move the focus. */
  private boolean turn(Input event, Key key, boolean forward) {
    WidgetState tabs = event.key(key).wasPressed() ? tabs() : null;
    if (tabs == null || !turn(tabs, forward)) {
      return false;
    }
    repeat.stop();
    ui.claims.take(key);
    return true;
  }

  private boolean turn(WidgetState widget, boolean forward) {
    if (widget.tabs == null) {
      return false;
    }
    pointing.rest();
    widget.tabs.turn(forward);
    ui.unsettle();
    return true;
  }

  /** Returns the innermost tabs around the focus, or else the first of the screen or popup. */
  private @Nullable WidgetState tabs() {
    ui.settle();
    UiLayers.Layer layer = ui.layers.active();
    WidgetState focused = ui.layers.focused();
    WidgetState around = focused == null ? null : focused.closest(widget -> widget.tabs != null);
    return around != null || layer == null || layer.kind == UiLayers.Kind.HUD
        ? around
        : firstTabs(layer.root);
  }

  private static @Nullable WidgetState firstTabs(WidgetState widget) {
    if (widget.tabs != null) {
      return widget.isEnabled() ? widget : null;
    }
    for (WidgetState child : widget.shownChildren()) {
      WidgetState found = firstTabs(child);
      if (found != null) {
        return found;
      }
    }
    return null;
  }

  private void route(Input event, OptionMenu menu) {
    for (Key key : List.of(Key.PAGE_UP, Key.PAGE_DOWN)) {
      if (repeat.fires(key, event.key(key))) {
        jump(() -> menu.turnPage(key == Key.PAGE_DOWN));
      }
    }
    for (Key key : List.of(Key.HOME, Key.END)) {
      if (event.key(key).wasPressed()) {
        jump(() -> menu.goToEnd(key == Key.END));
      }
    }
    for (Gamepad pad : event.gamepads()) {
      for (GamepadButton bumper : BUMPERS) {
        if (repeat.fires(new Bumper(pad.id(), bumper), pad.button(bumper))) {
          jump(() -> menu.turnPage(bumper == BUMPERS.get(1)));
          ui.claims.take(pad, bumper);
        }
      }
    }
    // Letters search the menu, so they are no more the game's than in a text field.
    FieldEditor.takeKeys(ui);
    String typed = ui.claims.takeText();
    if (menu.isSearching() ? !typed.isEmpty() : !typed.isBlank()) {
      jump(() -> menu.search(typed));
    }
  }

  private void jump(Runnable move) {
    ui.settle();
    pointing.rest();
    move.run();
    ui.unsettle();
  }
}
