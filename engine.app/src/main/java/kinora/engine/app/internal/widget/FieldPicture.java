package kinora.engine.app.internal.widget;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.app.ui.Part;

/** Draws a text field. */
public final class FieldPicture {
  /** How far the caret, and letters that lean, may reach past the side of the text's area. */
  private static final double REACH = 4;

  /** The part of each blink for which the caret shows. */
  private static final double LIT = 0.6;

  private FieldPicture() {}

  public static Node of(WidgetState field, FieldEditor editor, CachedText hint) {
    FieldView view = editor.view;
    FieldRows rows = view.rows();
    Rect inner = view.inner();
    Point origin = view.origin();
    int first = rows.rowAt(inner.maxY() - origin.y());
    int last = rows.rowAt(inner.minY() - origin.y());
    var parts = new ArrayList<Node>();
    if (field.isFocused()) {
      for (int row = first; row <= last; row++) {
        marked(editor, row).forEach(area -> parts.add(Skins.draw(field, Part.SELECTION, area)));
      }
      if (!editor.isSpelling() && editor.blink < LIT) {
        parts.add(Skins.mark(field, Part.CARET, view.caret().center()));
      }
    }
    parts.add(
        editor.line.text().isEmpty()
            ? hint(field, hint, rows)
            : rows.draw(first, last, Skins.textColor(field, Part.FIELD)));
    // Rows that scroll are cut off at the padding. Otherwise tall letters may use it.
    double spare = view.range() > 0 ? 0 : (field.frame().height() - inner.height()) / 2;
    return Node.group(
        Skins.draw(field, Part.FIELD, field.frame()),
        Node.group(parts).translated(origin).clipped(Frames.inset(inner, -REACH, -spare)),
        arrows(field, editor),
        view.range() > 0 ? view.bar().draw(editor.pointer.holdsThumb()) : Node.empty());
  }

  /** Returns the areas of the selection, or of the character that a gamepad is turning. */
  private static List<Rect> marked(FieldEditor editor, int row) {
    int caret = editor.line.caret();
    int other = editor.isSpelling() ? editor.line.caretStart() : editor.line.anchor();
    return editor.view.rows().areas(row, Math.min(caret, other), Math.max(caret, other));
  }

  private static Node hint(WidgetState field, CachedText hint, FieldRows rows) {
    boolean right = field.isMirrored();
    double size = rows.source.size();
    Text text =
        hint.text(field, size, Math.min(rows.source.wrap(), Double.MAX_VALUE))
            .aligned(right ? Text.Align.RIGHT : Text.Align.LEFT);
    double height = Math.max(rows.pitch, text.height());
    return Node.text(
        text, Point.at(right ? -3 : 3, -height / 2), Skins.mutedColor(field, Part.FIELD));
  }

  private static Node arrows(WidgetState field, FieldEditor editor) {
    if (!editor.isSpelling() || !field.isFocused()) {
      return Node.empty();
    }
    FieldView view = editor.view;
    List<Rect> areas = marked(editor, view.rows().rowOf(editor.line.caretStart(), false));
    Point center = (areas.isEmpty() ? view.caret() : areas.get(0)).center();
    Rect inner = view.inner();
    double x = Frames.clamp(center.x() + view.origin().x(), inner.minX(), inner.maxX());
    double y = Frames.clamp(center.y() + view.origin().y(), inner.minY(), inner.maxY());
    double reach = 0.88 * field.theme().textSize();
    return Node.group(
        Skins.mark(field, Part.SPELL_UP, Point.at(x, y + reach)),
        Skins.mark(field, Part.SPELL_DOWN, Point.at(x, y - reach)));
  }
}
