package kinora.engine.assets;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.GlyphRun;
import kinora.engine.api.backend.Ink;
import kinora.engine.api.backend.Outline;
import kinora.engine.api.backend.Quad;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;

/** The bitmaps that a backend is given for small upright text at the origin. */
final class DrawnText implements FlatPainter {
  private static final int SIDE = 600;

  private record Placed(Bitmap bitmap, int left, int top) {
    int at(int x, int y) {
      int column = SIDE / 2 + x - left;
      int row = SIDE / 2 - 1 - y - top;
      boolean inside = column >= 0 && column < bitmap.width() && row >= 0 && row < bitmap.height();
      return inside ? bitmap.pixels()[row * bitmap.width() + column] : 0;
    }
  }

  private final List<Placed> pictures = new ArrayList<>();
  private final List<Placed> masks = new ArrayList<>();

  static DrawnText of(Text text, Color color) {
    var drawn = new DrawnText();
    DrawList.of(Node.text(text, Point.ORIGIN, color), SIDE, SIDE).replay(drawn);
    return drawn;
  }

  int pictures() {
    return pictures.size();
  }

  Set<Bitmap> bitmaps() {
    return pictures.stream().map(Placed::bitmap).collect(Collectors.toSet());
  }

  /** Returns the premultiplied colour of the pixel whose bottom left corner is a point. */
  int color(int x, int y) {
    return pictures.stream().mapToInt(picture -> picture.at(x, y)).reduce(0, (a, b) -> a | b);
  }

  /** Returns how much of that pixel plain glyphs cover, from 0 to 255. */
  int ink(int x, int y) {
    return Math.min(255, masks.stream().mapToInt(mask -> mask.at(x, y) & 0xFF).sum());
  }

  @Override
  public void image(Quad quad) {
    pictures.add(new Placed(quad.bitmap(), Math.round(quad.tx()), Math.round(quad.ty())));
  }

  @Override
  public void glyphs(GlyphRun run) {
    for (int i = 0; i < run.count(); i++) {
      masks.add(new Placed(run.mask(i), run.x(i), run.y(i)));
    }
  }

  @Override
  public void path(Outline outline, Ink ink) {
    throw new AssertionError("small upright text needs no path");
  }
}
