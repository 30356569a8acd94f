package kinora.engine.app.ui;

import java.util.ArrayList;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.internal.widget.CachedText;
import kinora.engine.app.internal.widget.EditLine;
import kinora.engine.app.internal.widget.FieldEditor;
import kinora.engine.app.internal.widget.Frames;
import kinora.engine.app.internal.widget.WidgetSkin;

/**
 * One line that the player types, with a selection and the clipboard. While it has the focus the
 * game sees no typing.
 *
 * <p>On a gamepad, accepting starts to spell: up and down turn the last character, right adds one,
 * left removes one, and accepting again submits.
 */
public final class TextField extends Widget<TextField> {
  private final FieldEditor editor = new FieldEditor(state);
  private final EditLine line = editor.line;
  private Supplier<String> hint = () -> "";

  private TextField(String text) {
    line.set(text);
    state.editor = editor;
    state.givesCues = true;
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
    editor.onChange = Objects.requireNonNull(listener, "listener");
    return this;
  }

  /** Sets what hears the text when the player presses Enter. */
  public TextField onSubmit(Consumer<String> listener) {
    editor.onSubmit = Objects.requireNonNull(listener, "listener");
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
    return new Size(theme().textSize() * 14, WidgetSkin.controlHeight(theme()));
  }

  @Override
  protected void layOut() {
    Text text = laidOut(line.text());
    double caret = caretX(text, line.caret());
    double room = inner().width();
    editor.shift = Frames.clamp(editor.shift, caret - room, caret);
    editor.shift = Frames.clamp(editor.shift, 0, Math.max(0, text.width() - room));
  }

  @Override
  protected void update(double dt) {
    editor.blink = isFocused() ? (editor.blink + dt) % 1 : 0;
  }

  @Override
  protected Node draw() {
    Theme theme = theme();
    Text text = laidOut(line.text());
    double em = theme.textSize();
    double caret = caretX(text, line.caret());
    var parts = new ArrayList<Node>();
    if (isFocused()) {
      int from = editor.isSpelling() ? line.caretStart() : line.anchor();
      Rect marked =
          Rect.between(Point.at(caretX(text, from), -0.62 * em), Point.at(caret, 0.62 * em));
      parts.add(Node.fill(marked, theme.accent().withAlpha(0.35)));
      if (editor.isSpelling()) {
        double x = marked.center().x();
        parts.add(
            WidgetSkin.chevron(Point.at(x, 0.88 * em), em * 0.45, Math.PI / 2, theme.accent()));
        parts.add(
            WidgetSkin.chevron(Point.at(x, -0.88 * em), em * 0.45, -Math.PI / 2, theme.accent()));
      } else if (editor.blink < 0.6) {
        parts.add(Node.fill(Rect.centered(Point.at(caret, 0), 2, 1.2 * em), theme.accent()));
      }
    }
    parts.add(
        line.text().isEmpty()
            ? Node.text(laidOut(hint.get()), Point.at(3, 0), WidgetSkin.shade(theme, 0.45))
            : Node.text(text, Point.ORIGIN, theme.text()));
    return Node.group(
        WidgetSkin.plate(
            frame(), theme.radius(), WidgetSkin.shade(theme, 0.015), WidgetSkin.shade(theme, 0.26)),
        Node.group(parts).translated(origin()).clipped(Frames.inset(inner(), -4, 0)));
  }

  @Override
  protected boolean isFocusable() {
    return true;
  }

  @Override
  protected boolean navigate(Navigation navigation) {
    return editor.navigate(navigation);
  }

  @Override
  protected boolean press(Point point) {
    editor.stopSpelling();
    line.moveTo(indexAt(point), false);
    return true;
  }

  @Override
  protected void drag(Point point) {
    line.moveTo(indexAt(point), true);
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
    return Frames.inset(frame(), WidgetSkin.padding(theme()), 0);
  }

  private Point origin() {
    return Point.at(inner().minX() - editor.shift, frame().center().y());
  }
}
