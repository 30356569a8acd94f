package kinora.engine.app.ui;

import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Supplier;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.app.internal.widget.CachedText;
import kinora.engine.app.internal.widget.EditLine;
import kinora.engine.app.internal.widget.FieldEditor;
import kinora.engine.app.internal.widget.FieldPicture;

/**
 * Text that the player types, in one line or {@linkplain #lines several}, with a selection and the
 * clipboard. Two clicks select a word, and three a paragraph. While it has the focus the game sees
 * no typing. What is typed is never read as markup.
 *
 * <p>On a gamepad, accepting starts to spell: up and down turn the last character, right adds one,
 * left removes one, and accepting again submits.
 */
public final class TextField extends Widget<TextField> {
  private final FieldEditor editor = new FieldEditor(state);
  private final EditLine line = editor.line;
  private CachedText hint = new CachedText(() -> "");

  private TextField(String text) {
    line.set(text);
    state.editor = editor;
    state.mainPart = Part.FIELD;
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
    this.hint = new CachedText(Objects.requireNonNull(hint, "hint"));
    return this;
  }

  /**
   * Sets how many lines show, 1 by default. With more, the text wraps and scrolls, Enter starts a
   * new line, and Control or Command with Enter submits. Up and down move the caret, and move the
   * focus only from the first and last lines. Every kind of line end becomes a line feed.
   */
  public TextField lines(int lines) {
    editor.view.lines = Require.between("lines", lines, 1, 1000);
    line.setMultiline(lines > 1);
    editor.textChanged();
    return this;
  }

  /**
   * Sets the most code points that the field holds, up to 65,536. The default is 256 for one line
   * and 4,096 for several. An edit lays its whole paragraph out again, so a long one types slowly.
   */
  public TextField maxLength(int length) {
    line.setLimit(Require.between("length", length, 1, 65_536));
    editor.textChanged();
    return this;
  }

  /** Sets what hears the text after each edit by the player. */
  public TextField onChange(Consumer<String> listener) {
    editor.onChange = Objects.requireNonNull(listener, "listener");
    return this;
  }

  /** Sets what hears the text when the player presses Enter, with Control if it has lines. */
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
    editor.textChanged();
  }

  @Override
  protected Size measure(double maxWidth) {
    return editor.view.measure();
  }

  @Override
  protected void layOut() {
    editor.view.layOut();
  }

  @Override
  protected void update(double dt) {
    editor.update(dt);
  }

  @Override
  protected Node draw() {
    return FieldPicture.of(state, editor, hint);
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
    editor.press(point);
    return true;
  }

  @Override
  protected void drag(Point point) {
    editor.pointer.drag(point);
  }

  @Override
  protected void release(Point point, boolean cancelled) {
    editor.release(cancelled);
  }

  @Override
  protected boolean scroll(double notches) {
    return editor.view.scroll(notches);
  }
}
