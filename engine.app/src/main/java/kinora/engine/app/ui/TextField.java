package kinora.engine.app.ui;

import java.util.ArrayList;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kinora.engine.api.input.Input;
import kinora.engine.api.input.Key;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.window.Window;
import kinora.engine.app.internal.claim.InputClaims;
import kinora.engine.app.internal.claim.KeyRepeat;
import kinora.engine.app.internal.editing.EditKeys;
import kinora.engine.app.internal.editing.EditLine;

/**
 * One line that the player types, with a selection and the clipboard. While it has the focus the
 * game sees no typing.
 *
 * <p>On a gamepad, accepting starts to spell: up and down turn the last character, right adds one,
 * left removes one, and accepting again submits.
 */
public final class TextField extends Widget<TextField> {
  private final EditLine line = new EditLine();
  private Supplier<String> hint = () -> "";
  private Consumer<String> onChange = text -> {};
  private Consumer<String> onSubmit = text -> {};
  private boolean spelling;
  private double blink;
  private double shift;
  private double keptShift;

  private TextField(String text) {
    line.set(text);
  }

  /** Returns a field that starts with some text. */
  public static TextField of(String text) {
    return new TextField(text);
  }

  /** Sets the words that show while the field is empty. */
  public TextField hint(String hint) {
    return hint(CachedText.constant(hint));
  }

  /** Sets a hint whose words may change. */
  public TextField hint(Supplier<String> hint) {
    this.hint = Objects.requireNonNull(hint, "hint");
    return this;
  }

  /** Sets the most code points that the field holds: 256 by default, and at most 4,096. */
  public TextField maxLength(int length) {
    line.setLimit(Require.between("length", length, 1, 4096));
    return this;
  }

  /** Sets what hears the text after each edit by the player. */
  public TextField onChange(Consumer<String> listener) {
    onChange = Objects.requireNonNull(listener, "listener");
    return this;
  }

  /** Sets what hears the text when the player presses Enter. */
  public TextField onSubmit(Consumer<String> listener) {
    onSubmit = Objects.requireNonNull(listener, "listener");
    return this;
  }

  /** Returns the text. */
  public String text() {
    return line.text();
  }

  /** Replaces the text, as far as it fits, without telling the listener. */
  public void setText(String text) {
    line.set(text);
  }

  @Override
  protected Size measure(double maxWidth) {
    return new Size(theme().textSize() * 14, theme().controlHeight());
  }

  @Override
  protected void layOut() {
    Text text = laidOut(line.text());
    double caret = caretX(text, line.caret());
    double room = inner().width();
    shift = WidgetSkin.clamp(shift, caret - room, caret);
    shift = WidgetSkin.clamp(shift, 0, Math.max(0, text.width() - room));
  }

  @Override
  protected void update(double dt) {
    blink = isFocused() ? (blink + dt) % 1 : 0;
  }

  @Override
  protected Node draw() {
    Theme theme = theme();
    Text text = laidOut(line.text());
    double em = theme.textSize();
    double caret = caretX(text, line.caret());
    var parts = new ArrayList<Node>();
    if (isFocused()) {
      int from = spelling ? line.caretStart() : line.anchor();
      Rect marked =
          Rect.between(Point.at(caretX(text, from), -0.62 * em), Point.at(caret, 0.62 * em));
      parts.add(Node.fill(marked, theme.accent().withAlpha(0.35)));
      if (spelling) {
        double x = marked.center().x();
        parts.add(
            WidgetSkin.chevron(Point.at(x, 0.88 * em), em * 0.45, Math.PI / 2, theme.accent()));
        parts.add(
            WidgetSkin.chevron(Point.at(x, -0.88 * em), em * 0.45, -Math.PI / 2, theme.accent()));
      } else if (blink < 0.6) {
        parts.add(Node.fill(Rect.centered(Point.at(caret, 0), 2, 1.2 * em), theme.accent()));
      }
    }
    parts.add(
        line.text().isEmpty()
            ? Node.text(laidOut(hint.get()), Point.at(3, 0), theme.shade(0.45))
            : Node.text(text, Point.ORIGIN, theme.text()));
    return Node.group(
        WidgetSkin.plate(frame(), theme.radius(), theme.shade(0.015), theme.shade(0.26)),
        Node.group(parts).translated(origin()).clipped(WidgetSkin.inset(inner(), -4, 0)));
  }

  @Override
  protected boolean isFocusable() {
    return true;
  }

  @Override
  protected boolean navigate(Navigation navigation) {
    if (!spelling) {
      spelling = navigation == Navigation.ACCEPT;
      if (spelling) {
        cue(Cue.ACCEPT);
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
        cue(Cue.BACK);
      }
    }
    return true;
  }

  @Override
  protected boolean press(Point point) {
    spelling = false;
    line.moveTo(indexAt(point), false);
    return true;
  }

  @Override
  protected void drag(Point point) {
    line.moveTo(indexAt(point), true);
  }

  @Override
  boolean givesCues() {
    return true;
  }

  @Override
  void keepLayout() {
    super.keepLayout();
    keptShift = shift;
  }

  @Override
  void restoreLayout() {
    super.restoreLayout();
    shift = keptShift;
  }

  void stopSpelling() {
    spelling = false;
  }

  /** Takes one event's typing. */
  void type(Input event, InputClaims claims, KeyRepeat repeat, Window window) {
    Ui ui = ui();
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
  private void insert(Ui ui, String typed) {
    if (line.caret() == line.anchor()) {
      edit(() -> line.replaceSelection(typed));
      ui.unsettle();
    } else {
      editInView(ui, () -> line.replaceSelection(typed));
    }
  }

  /** The part of the text that shows, and so what a click hits, depends on where the caret went. */
  private void editInView(Ui ui, Runnable change) {
    ui.settle();
    edit(change);
    ui.unsettle();
    ui.settle();
  }

  private void spell(Runnable change) {
    String before = line.text();
    edit(change);
    if (!before.equals(line.text())) {
      cue(Cue.CHANGE);
    }
  }

  private void submit() {
    spelling = false;
    Ui ui = findUi();
    if (ui != null) {
      ui.layers.leaveHud();
    }
    cue(Cue.ACCEPT);
    onSubmit.accept(line.text());
  }

  private void edit(Runnable change) {
    String before = line.text();
    change.run();
    if (!before.equals(line.text())) {
      onChange.accept(line.text());
    }
  }

  private int indexAt(Point point) {
    return laidOut(line.text()).indexAt(Point.at(point.x() - origin().x(), 0));
  }

  private static double caretX(Text text, int index) {
    return text.caret(index).start().x();
  }

  private Text laidOut(String characters) {
    return Text.of(characters, font(), theme().textSize()).anchored(Text.Anchor.MIDDLE);
  }

  private Rect inner() {
    return WidgetSkin.inset(frame(), theme().inset(), 0);
  }

  private Point origin() {
    return Point.at(inner().minX() - shift, frame().center().y());
  }
}
