package kinora.web.window;

import kinora.engine.api.backend.WindowEvents;
import kinora.engine.api.input.Key;
import kinora.engine.api.input.PointerButton;

/** Passes the script's events to the loop. */
final class PageEvents {
  private static final PointerButton[] BUTTONS = PointerButton.values();

  private PageEvents() {}

  static void play(PageEvent event, WindowEvents to) {
    int id = event.getId();
    String kind = event.getKind();
    switch (kind) {
      case "moved" -> to.pointerMoved(id, number(event, 0), number(event, 1));
      case "placed" -> to.pointerPlaced(id, number(event, 0), number(event, 1));
      case "down", "up" -> to.pointerButton(id, BUTTONS[whole(event, 0)], kind.equals("down"));
      case "left" -> to.pointerLeft(id);
      case "cancelled" -> to.pointerCancelled(id);
      case "wheel" -> to.wheel(number(event, 0), number(event, 1));
      case "marked", "keyDown", "keyUp" -> playKey(event, kind, to);
      case "typed" -> type(event.getText(), to);
      case "resized" -> to.resized(whole(event, 0), whole(event, 1), number(event, 2));
      case "covered" ->
          to.edgesCovered(whole(event, 0), whole(event, 1), whole(event, 2), whole(event, 3));
      case "focused", "blurred" -> to.focused(kind.equals("focused"));
      case "hidden", "shown" -> to.minimized(kind.equals("hidden"));
      case "closing" -> to.closeRequested();
      default -> throw new IllegalStateException("The page sent an unknown event: " + kind);
    }
  }

  private static void playKey(PageEvent event, String kind, WindowEvents to) {
    Key key = KeyCodes.of(event.getText());
    if (key == null) {
      return;
    }
    if (kind.equals("marked")) {
      to.keyMarked(key, whole(event, 0));
    } else {
      to.key(key, kind.equals("keyDown"));
    }
  }

  private static void type(String text, WindowEvents to) {
    for (int at = 0; at < text.length(); at = text.offsetByCodePoints(at, 1)) {
      to.typed(text.codePointAt(at));
    }
  }

  private static double number(PageEvent event, int index) {
    return event.getNumbers().get(index).doubleValue();
  }

  private static int whole(PageEvent event, int index) {
    return (int) number(event, index);
  }
}
