package kinora.engine.app.internal.widget;

import java.util.EnumSet;
import java.util.List;
import java.util.function.Consumer;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.shape.Point;
import kinora.engine.app.internal.claim.KeyRepeat;
import kinora.engine.app.ui.Cue;
import kinora.engine.app.ui.Navigation;

/** What typing, and spelling on a gamepad, do to a text field. */
public final class FieldEditor {
  private static final List<Key> REPEATING =
      List.of(Key.LEFT, Key.RIGHT, Key.BACKSPACE, Key.DELETE);

  private static final int MOUSE = 0;
  private static final List<Key> ENTERS = List.of(Key.ENTER, Key.NUMPAD_ENTER);

  /** A text field leaves the function keys and Escape to the menu and the game. */
  private static final List<Key> TAKEN =
      EnumSet.complementOf(EnumSet.range(Key.F1, Key.F12)).stream()
          .filter(key -> key != Key.ESCAPE)
          .toList();

  public final EditLine line = new EditLine();
  public final FieldView view;
  public final FieldPointer pointer;
  public Consumer<String> onChange = text -> {};
  public Consumer<String> onSubmit = text -> {};

  /** How far the caret is through its blinking, from 0 to 1. */
  double blink;

  private final WidgetState field;
  private boolean spelling;

  /** Whether Shift is down, for the moves that do not come as keys. */
  private boolean selecting;

  /** Whether it has the focus only because a finger set out from it to scroll a list. */
  private boolean brushed;

  /** Whether it had the focus in the last step, and the player had not just brushed it. */
  private boolean inUse;

  private boolean inUseAtPress;

  /** Whether keys have moved the caret since the lists around the field last showed it. */
  private boolean strayed;

  public FieldEditor(WidgetState field) {
    this.field = field;
    view = new FieldView(field, line);
    pointer = new FieldPointer(field, line, view);
  }

  public boolean isMultiline() {
    return line.isMultiline();
  }

  /** Returns whether a phone should show its keyboard, given that the field has the focus. */
  public boolean wantsKeyboard() {
    return !brushed;
  }

  boolean isSpelling() {
    return spelling;
  }

  public void update(double dt) {
    blink = field.isFocused() ? (blink + dt) % 1 : 0;
    inUse = field.isFocused() && !brushed;
    // A widget before it in the tree may have taken it away in this very step.
    if (field.findUi() != null) {
      pointer.update(dt);
      if (strayed && field.isFocused()) {
        FocusSearch.reveal(field, view.caret().translated(view.origin().x(), view.origin().y()));
      }
    }
    strayed = false;
  }

  public void press(Point point) {
    spelling = false;
    blink = 0;
    inUseAtPress = inUse;
    brushed = false;
    pointer.press(point, selecting);
  }

  public void release(boolean cancelled) {
    brushed = cancelled && !inUseAtPress;
    pointer.release();
  }

  /** Says that the text has changed. */
  public void textChanged() {
    view.caretMoved();
    pointer.textChanged();
  }

  public boolean navigate(Navigation navigation) {
    if (!spelling) {
      return switch (navigation) {
        case ACCEPT -> startSpelling();
        case UP, DOWN -> changeRow(navigation == Navigation.DOWN);
        default -> false;
      };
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

  private boolean startSpelling() {
    spelling = true;
    field.cue(Cue.ACCEPT);
    view.moveToEnd(true, false);
    edit(() -> line.replaceSelection(line.text().isEmpty() ? "A" : ""));
    return true;
  }

  /** Returns false at the first and last rows, where the focus leaves unless it is selecting. */
  private boolean changeRow(boolean down) {
    if (!isMultiline() || field.ui().carrying.isActive()) {
      return false;
    }
    caretMovedByKeys();
    if (view.moveDown(down ? 1 : -1, selecting)) {
      return true;
    }
    if (selecting) {
      view.moveToEnd(down, true);
    }
    return selecting;
  }

  void keepLayout() {
    view.keepLayout();
  }

  void restoreLayout() {
    view.restoreLayout();
  }

  /** Says that the field has lost the focus. */
  void leave() {
    spelling = false;
    selecting = false;
    brushed = false;
    inUse = false;
  }

  /** Takes one event's typing. */
  public void type(Input event, KeyRepeat repeat) {
    UiState ui = field.ui();
    int caret = line.caret();
    selecting = isShiftDown(event);
    if (event.pointers().stream().anyMatch(p -> p.id() != MOUSE && p.primary().wasPressed())) {
      pointer.touched();
    }
    takeKeys(ui);
    String typed = ui.claims.takeText();
    if (isCommandDown(event)) {
      shortcuts(ui, event);
    } else if (!typed.isEmpty()) {
      insert(ui, typed);
    }
    moveAndDelete(ui, event, repeat);
    for (Key key : ENTERS) {
      if (!isMultiline() || isCommandDown(event)) {
        if (event.key(key).wasPressed()) {
          submit();
        }
      } else if (repeat.fires(key, event.key(key))) {
        insert(ui, "\n");
      }
    }
    if (line.caret() != caret) {
      caretMovedByKeys();
      spelling = false;
    }
  }

  private void caretMovedByKeys() {
    strayed = true;
    blink = 0;
    brushed = false;
    pointer.endSeries();
  }

  private void shortcuts(UiState ui, Input event) {
    boolean hadSelection = !line.selection().isEmpty();
    if (event.letter('A').wasPressed()) {
      editInView(ui, this::selectAll);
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

  private void selectAll() {
    line.selectAll();
    view.caretMoved();
  }

  private void moveAndDelete(UiState ui, Input event, KeyRepeat repeat) {
    for (Key key : REPEATING) {
      if (repeat.fires(key, event.key(key))) {
        editInView(
            ui,
            key == Key.LEFT || key == Key.RIGHT
                ? () -> moveAlong(event, key == Key.RIGHT)
                : () -> delete(event, key == Key.DELETE));
      }
    }
    for (Key key : List.of(Key.HOME, Key.END)) {
      if (event.key(key).wasPressed()) {
        editInView(
            ui,
            isCommandDown(event)
                ? () -> view.moveToEnd(key == Key.END, selecting)
                : () -> view.moveToEndOfRow(key == Key.END, selecting));
      }
    }
    // With Control these turn the tabs around the field.
    for (Key key : List.of(Key.PAGE_UP, Key.PAGE_DOWN)) {
      if (isMultiline() && !isControlDown(event) && repeat.fires(key, event.key(key))) {
        editInView(ui, () -> view.turnPage(key == Key.PAGE_DOWN, selecting));
      }
    }
  }

  /** By a character; by a word with Control, or a Mac's Option; and to an end with Command. */
  private void moveAlong(Input event, boolean right) {
    boolean forward = view.isForward(right);
    if (eitherDown(event, Key.LEFT_META, Key.RIGHT_META)) {
      view.moveToEndOfRow(forward, selecting);
      return;
    }
    if (isByWords(event)) {
      line.stepWord(forward, selecting);
    } else {
      line.step(forward, selecting);
    }
    view.caretMoved();
  }

  private void delete(Input event, boolean forward) {
    if (isByWords(event)) {
      line.deleteWord(forward);
    } else {
      line.delete(forward);
    }
  }

  private static boolean isByWords(Input event) {
    return isControlDown(event) || eitherDown(event, Key.LEFT_ALT, Key.RIGHT_ALT);
  }

  /** Characters that only push the caret along a line share one layout, however many a step has. */
  private void insert(UiState ui, String typed) {
    if (line.caret() == line.anchor() && !isMultiline()) {
      edit(() -> line.replaceSelection(typed));
      ui.unsettle();
    } else {
      editInView(ui, () -> line.replaceSelection(typed));
    }
  }

  /** The part of the text that shows, and so what a click hits, depends on where the caret went. */
  private void editInView(UiState ui, Runnable change) {
    ui.settle();
    // A listener that an earlier part of this event ran may have taken the field away.
    if (field.isFocused()) {
      edit(change);
      ui.unsettle();
      ui.settle();
    }
  }

  private void spell(Runnable change) {
    String before = line.text();
    edit(change);
    caretMovedByKeys();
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
      textChanged();
      onChange.accept(line.text());
    }
  }

  /** Hides from the game every key that this event pressed and that typing could use. */
  public static void takeKeys(UiState ui) {
    TAKEN.forEach(ui.claims::take);
  }

  public static boolean isShiftDown(Input event) {
    return eitherDown(event, Key.LEFT_SHIFT, Key.RIGHT_SHIFT);
  }

  public static boolean isControlDown(Input event) {
    return eitherDown(event, Key.LEFT_CONTROL, Key.RIGHT_CONTROL);
  }

  /** Returns whether keys are shortcuts, and not text. */
  private static boolean isCommandDown(Input event) {
    // Control with Alt types characters on Windows, which is also how it reports AltGr.
    return eitherDown(event, Key.LEFT_META, Key.RIGHT_META)
        || (isControlDown(event) && !eitherDown(event, Key.LEFT_ALT, Key.RIGHT_ALT));
  }

  private static boolean eitherDown(Input event, Key left, Key right) {
    return event.key(left).isDown() || event.key(right).isDown();
  }
}
