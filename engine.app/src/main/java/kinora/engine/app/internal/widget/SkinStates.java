package kinora.engine.app.internal.widget;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.app.ui.Skin.State;

/** Lists the states whose pictures would do for a widget, the best first and the normal last. */
final class SkinStates {
  private static final List<State> NORMAL = List.of(State.NORMAL);
  private static final List<State> FOCUSED = List.of(State.FOCUSED, State.HOVERED, State.NORMAL);
  private static final List<State> HOVERED = List.of(State.HOVERED, State.FOCUSED, State.NORMAL);
  private static final List<State> PRESSED =
      List.of(State.PRESSED, State.HOVERED, State.FOCUSED, State.NORMAL);

  private SkinStates() {}

  static List<State> of(State state) {
    return switch (state) {
      case NORMAL -> NORMAL;
      case FOCUSED -> FOCUSED;
      case HOVERED -> HOVERED;
      case PRESSED -> PRESSED;
      case DROP_HOVERED -> before(HOVERED, State.DROP_HOVERED, State.DROP_TARGET);
      case DROP_TARGET, CARRIED, DISABLED -> List.of(state, State.NORMAL);
    };
  }

  static List<State> of(WidgetState widget) {
    if (!widget.isEnabled()) {
      // Art that is dim already would be lost in a faded whole.
      return widget.closest(Skins::fades) == null ? of(State.DISABLED) : NORMAL;
    }
    List<State> attention = attention(widget);
    if (widget.isCarried()) {
      return before(attention, State.CARRIED);
    }
    if (widget.isDropTarget()) {
      return attention.equals(NORMAL)
          ? of(State.DROP_TARGET)
          : before(attention, State.DROP_HOVERED, State.DROP_TARGET);
    }
    return attention;
  }

  private static List<State> attention(WidgetState widget) {
    if (widget.isPressed()) {
      return PRESSED;
    }
    if (widget.isHovered()) {
      return HOVERED;
    }
    return widget.isFocused() ? FOCUSED : NORMAL;
  }

  private static List<State> before(List<State> rest, State... first) {
    var states = new ArrayList<>(List.of(first));
    states.addAll(rest);
    return states;
  }
}
