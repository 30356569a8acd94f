package kinora.engine.app.internal.camera;

import kinora.engine.api.Bounds;
import kinora.engine.api.shape.Rect;

/** Shares a screen out among views. */
public final class SplitScreen {
  private SplitScreen() {}

  /** Returns one part, counted in reading order. Those of a short last row are wider. */
  public static Rect part(Bounds screen, int index, int count) {
    int many = (int) Math.ceil(Math.sqrt(count));
    int columns = screen.width() >= screen.height() ? many : (count + many - 1) / many;
    int rows = (count + columns - 1) / columns;
    int row = index / columns;
    int column = index % columns;
    int inRow = Math.min(columns, count - row * columns);
    return Rect.of(
        screen.left() + screen.width() * column / inRow,
        screen.top() - screen.height() * (row + 1) / rows,
        screen.left() + screen.width() * (column + 1) / inRow,
        screen.top() - screen.height() * row / rows);
  }
}
