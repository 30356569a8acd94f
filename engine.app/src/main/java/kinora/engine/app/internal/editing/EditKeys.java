package kinora.engine.app.internal.editing;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.window.Window;
import kinora.engine.app.internal.claim.InputClaims;
import kinora.engine.app.internal.claim.KeyRepeat;

/** What the keyboard does to a line of text. */
public final class EditKeys {
  private static final List<Key> REPEATING =
      List.of(Key.LEFT, Key.RIGHT, Key.BACKSPACE, Key.DELETE);

  /** A text field leaves the function keys and Escape to the menu and the game. */
  private static final List<Key> TAKEN =
      EnumSet.complementOf(EnumSet.range(Key.F1, Key.F12)).stream()
          .filter(key -> key != Key.ESCAPE)
          .toList();

  private EditKeys() {}

  /** Hides an event's keys from the game. */
  public static void take(InputClaims claims) {
    TAKEN.forEach(claims::take);
  }

  public static boolean isShiftDown(Input event) {
    return eitherDown(event, Key.LEFT_SHIFT, Key.RIGHT_SHIFT);
  }

  /** Returns whether keys are shortcuts, and not text. */
  public static boolean isCommandDown(Input event) {
    // Control with Alt types characters on Windows, which is also how it reports AltGr.
    return eitherDown(event, Key.LEFT_META, Key.RIGHT_META)
        || (eitherDown(event, Key.LEFT_CONTROL, Key.RIGHT_CONTROL)
            && !eitherDown(event, Key.LEFT_ALT, Key.RIGHT_ALT));
  }

  /** Returns what one event's keys do to a line, in the order to do it. */
  public static List<Runnable> edits(EditLine line, Input event, KeyRepeat repeat, Window window) {
    var edits = new ArrayList<Runnable>();
    if (isCommandDown(event)) {
      addShortcuts(edits, line, event, window);
    }
    boolean selecting = isShiftDown(event);
    for (Key key : REPEATING) {
      if (repeat.fires(key, event.key(key))) {
        edits.add(
            key == Key.LEFT || key == Key.RIGHT
                ? () -> line.step(key == Key.RIGHT, selecting)
                : () -> line.delete(key == Key.DELETE));
      }
    }
    if (event.key(Key.HOME).wasPressed()) {
      edits.add(() -> line.moveTo(0, selecting));
    }
    if (event.key(Key.END).wasPressed()) {
      edits.add(() -> line.moveTo(line.text().length(), selecting));
    }
    return edits;
  }

  private static void addShortcuts(
      List<Runnable> edits, EditLine line, Input event, Window window) {
    if (event.letter('A').wasPressed()) {
      edits.add(line::selectAll);
    }
    boolean cut = event.letter('X').wasPressed();
    if ((cut || event.letter('C').wasPressed()) && !line.selection().isEmpty()) {
      edits.add(() -> window.setClipboard(line.selection()));
      if (cut) {
        edits.add(() -> line.replaceSelection(""));
      }
    }
    if (event.letter('V').wasPressed()) {
      edits.add(() -> window.clipboard().ifPresent(line::replaceSelection));
    }
  }

  private static boolean eitherDown(Input event, Key left, Key right) {
    return event.key(left).isDown() || event.key(right).isDown();
  }
}
