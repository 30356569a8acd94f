package kinora.engine.app.internal.widget;

import java.util.function.Consumer;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.window.Window;
import kinora.engine.app.internal.claim.InputClaims;
import kinora.engine.app.internal.claim.KeyRepeat;
import kinora.engine.app.internal.editing.EditKeys;
import kinora.engine.app.internal.editing.EditLine;
import kinora.engine.app.ui.Cue;
import kinora.engine.app.ui.Navigation;

/** What typing, and spelling on a gamepad, do to a text field. */
public final class FieldEditor {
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
  public void type(Input event, InputClaims claims, KeyRepeat repeat, Window window) {
    UiState ui = field.ui();
    int caret = line.caret();
    EditKeys.take(claims);
    String typed = claims.takeText();
    if (!typed.isEmpty() && !EditKeys.isCommandDown(event)) {
      insert(ui, typed);
    }
    for (Runnable change : EditKeys.edits(line, event, repeat, window)) {
      editInView(ui, change);
    }
    if (line.caret() != caret) {
      blink = 0;
      spelling = false;
    }
    if (event.key(Key.ENTER).wasPressed() || event.key(Key.NUMPAD_ENTER).wasPressed()) {
      submit();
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
}
