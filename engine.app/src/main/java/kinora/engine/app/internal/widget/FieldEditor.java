package kinora.engine.app.internal.widget;

import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.app.internal.claim.KeyRepeat;
import kinora.engine.app.ui.Cue;
import kinora.engine.app.ui.Navigation;

/** What typing, and spelling on a gamepad, do to a text field. */
public final class FieldEditor {
  private static final List<Key> REPEATING =
      List.of(Key.LEFT, Key.RIGHT, Key.BACKSPACE, Key.DELETE);

  /** A text field leaves the function keys and Escape to the menu and the game. */
  private static final List<Key> TAKEN =
      EnumSet.complementOf(EnumSet.range(Key.F1, Key.F12)).stream()
          .filter(key -> key != Key.ESCAPE)
          .toList();

  public final EditLine line = new EditLine();
  public Consumer<String> onChange = text -> {};
  public Consumer<String> onSubmit = text -> {};

  /** How far the caret is through its blinking, from 0 to 1. */
  public double blink;

  /** How far the text has slid to the left, to keep the caret in view. */
  public double shift;

  private final WidgetState field;
  private double keptShift;
  private boolean spelling;

  public FieldEditor(WidgetState field) {
    this.field = field;
  }

  public boolean isMultiline() {
    return line.isMultiline();
  }

  public boolean isSpelling() {
    return spelling;
  }

  public boolean navigate(Navigation navigation) {
    if (!spelling) {
      spelling = navigation == Navigation.ACCEPT;
      if (spelling) {
        field.cue(Cue.ACCEPT);
        line.moveTo(line.text().length(), false);
        edit(() -> line.replaceSelection(line.text().isEmpty() ? "A" : ""));
      }
      return spelling;
    }
    switch (navigation) {
      case UP -> spell(() -> line.turn(1));
      case DOWN -> spell(() -> line.turn(-1));
      case RIGHT -> spell(() -> line.replaceSelection("a"));
      case LEFT -> spell(() -> line.delete(false));
      case ACCEPT -> submit();
      default -> {
        spelling = false;
        field.cue(Cue.BACK);
      }
    }
    return true;
  }

  void keepLayout() {
    keptShift = shift;
  }

  void restoreLayout() {
    shift = keptShift;
  }

  public void stopSpelling() {
    spelling = false;
  }

  /** Takes one event's typing. */
  public void type(Input event, KeyRepeat repeat) {
    UiState ui = field.ui();
    int caret = line.caret();
    TAKEN.forEach(ui.claims::take);
    String typed = ui.claims.takeText();
    if (isCommandDown(event)) {
      shortcuts(ui, event);
    } else if (!typed.isEmpty()) {
      insert(ui, typed);
    }
    moveAndDelete(ui, event, repeat);
    if (line.caret() != caret) {
      blink = 0;
      spelling = false;
    }
    if (event.key(Key.ENTER).wasPressed() || event.key(Key.NUMPAD_ENTER).wasPressed()) {
      submit();
    }
  }

  private void shortcuts(UiState ui, Input event) {
    boolean hadSelection = !line.selection().isEmpty();
    if (event.letter('A').wasPressed()) {
      editInView(ui, line::selectAll);
    }
    boolean cut = event.letter('X').wasPressed();
    if ((cut || event.letter('C').wasPressed()) && hadSelection) {
      editInView(ui, () -> ui.host.window().setClipboard(line.selection()));
      if (cut) {
        editInView(ui, () -> line.replaceSelection(""));
      }
    }
    if (event.letter('V').wasPressed()) {
      editInView(ui, () -> ui.host.window().clipboard().ifPresent(line::replaceSelection));
    }
  }

  private void moveAndDelete(UiState ui, Input event, KeyRepeat repeat) {
    boolean selecting = isShiftDown(event);
    for (Key key : REPEATING) {
      if (repeat.fires(key, event.key(key))) {
        editInView(
            ui,
            key == Key.LEFT || key == Key.RIGHT
                ? () -> line.step(key == Key.RIGHT, selecting)
                : () -> line.delete(key == Key.DELETE));
      }
    }
    if (event.key(Key.HOME).wasPressed()) {
      editInView(ui, () -> line.moveTo(0, selecting));
    }
    if (event.key(Key.END).wasPressed()) {
      editInView(ui, () -> line.moveTo(line.text().length(), selecting));
    }
  }

  /** Characters that only push the caret along share one layout, however many a step has. */
  private void insert(UiState ui, String typed) {
    if (line.caret() == line.anchor()) {
      edit(() -> line.replaceSelection(typed));
      ui.unsettle();
    } else {
      editInView(ui, () -> line.replaceSelection(typed));
    }
  }

  /** The part of the text that shows, and so what a click hits, depends on where the caret went. */
  private void editInView(UiState ui, Runnable change) {
    ui.settle();
    edit(change);
    ui.unsettle();
    ui.settle();
  }

  private void spell(Runnable change) {
    String before = line.text();
    edit(change);
    if (!before.equals(line.text())) {
      field.cue(Cue.CHANGE);
    }
  }

  private void submit() {
    spelling = false;
    UiState ui = field.findUi();
    if (ui != null) {
      ui.layers.leaveHud();
    }
    field.cue(Cue.ACCEPT);
    onSubmit.accept(line.text());
  }

  private void edit(Runnable change) {
    String before = line.text();
    change.run();
    if (!before.equals(line.text())) {
      onChange.accept(line.text());
    }
  }

  public static boolean isShiftDown(Input event) {
    return eitherDown(event, Key.LEFT_SHIFT, Key.RIGHT_SHIFT);
  }

  /** Returns whether keys are shortcuts, and not text. */
  private static boolean isCommandDown(Input event) {
    // Control with Alt types characters on Windows, which is also how it reports AltGr.
    return eitherDown(event, Key.LEFT_META, Key.RIGHT_META)
        || (eitherDown(event, Key.LEFT_CONTROL, Key.RIGHT_CONTROL)
            && !eitherDown(event, Key.LEFT_ALT, Key.RIGHT_ALT));
  }

  private static boolean eitherDown(Input event, Key left, Key right) {
    return event.key(left).isDown() || event.key(right).isDown();
  }
}
