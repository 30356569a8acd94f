package kinora.engine.app.internal.widget;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;

/**
 * Draws the start of a text by uncovering the whole, so that no word moves or wraps anew, and no
 * letter changes its form, as more is written.
 */
public final class WrittenText {
  private static final double TOUCHING = 1e-6;

  private WrittenText() {}

  /** Returns the first chars of a text, with its origin at the origin. */
  public static Node of(Text text, int chars, Color color) {
    Node whole = Node.text(text, Point.ORIGIN, color);
    int length = text.characters().length();
    if (chars >= length) {
      return whole;
    }
    List<Rect> written = text.boxes(0, chars);
    if (written.isEmpty()) {
      return Node.empty();
    }
    Rect last = written.get(written.size() - 1);
    List<Rect> line = joined(text.boxes(0, length), last);
    double left = line.get(0).minX();
    double right = line.get(line.size() - 1).maxX();
    // Glyphs and outlines may reach past the text's box, though not by a line's height.
    double reach = last.height();
    Rect all = Frames.inset(text.box(), -reach, -reach);
    var parts = new ArrayList<Node>();
    parts.add(whole.clipped(Rect.of(all.minX(), last.maxY(), all.maxX(), all.maxY())));
    for (Rect box : joined(written, last)) {
      double from = box.minX() <= left + TOUCHING ? all.minX() : box.minX();
      double to = box.maxX() >= right - TOUCHING ? all.maxX() : box.maxX();
      parts.add(whole.clipped(Rect.of(from, box.minY(), to, box.maxY())));
    }
    return Node.group(parts);
  }

  /** Returns the boxes on the line of one of them, from the left, with those that touch as one. */
  private static List<Rect> joined(List<Rect> boxes, Rect onLine) {
    var joined = new ArrayList<Rect>();
    for (Rect box : boxes) {
      if (box.maxY() == onLine.maxY()) {
        int last = joined.size() - 1;
        if (last >= 0 && box.minX() <= joined.get(last).maxX() + TOUCHING) {
          joined.set(last, Rect.of(joined.get(last).minX(), box.minY(), box.maxX(), box.maxY()));
        } else {
          joined.add(box);
        }
      }
    }
    return joined;
  }
}
