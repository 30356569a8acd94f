package kinora.engine.assets;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import kinora.engine.api.backend.Bitmap;
import kinora.engine.api.backend.DrawList;
import kinora.engine.api.backend.Ink;
import kinora.engine.api.backend.Outline;
import kinora.engine.api.backend.Quad;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Text;
import kinora.engine.api.shape.Point;

/** The untinted pixels of sprites that are drawn one to one, right of and below the origin. */
final class DrawnSprites implements FlatPainter {
  private static final int SIDE = 256;

  final Set<Bitmap> bitmaps = new HashSet<>();
  private final int[] pixels = new int[SIDE * SIDE];

  static DrawnSprites of(Text text) {
    return of(Node.text(text.anchored(Text.Anchor.TOP), Point.ORIGIN, Color.WHITE));
  }

  static DrawnSprites of(Node node) {
    var drawn = new DrawnSprites();
    DrawList.of(node.translated(-SIDE / 2.0, SIDE / 2.0), SIDE, SIDE).replay(drawn);
    return drawn;
  }

  /** Returns a premultiplied pixel. */
  int at(int column, int row) {
    return pixels[row * SIDE + column];
  }

  /** Returns the rows down to the last with ink: # for white, r for red and ? for any other. */
  List<String> rows() {
    List<String> rows = new ArrayList<>();
    for (int y = 0; y < SIDE; y++) {
      var row = new StringBuilder();
      for (int x = 0; x < SIDE; x++) {
        row.append(at(x, y) == 0 ? ' ' : at(x, y) == -1 ? '#' : at(x, y) == 0xFFFF0000 ? 'r' : '?');
      }
      rows.add(row.toString().stripTrailing().replace(' ', '.'));
    }
    return String.join("\n", rows).stripTrailing().lines().toList();
  }

  @Override
  public void image(Quad quad) {
    bitmaps.add(quad.bitmap());
    for (int v = 0; v < quad.sourceHeight(); v++) {
      for (int u = 0; u < quad.sourceWidth(); u++) {
        int x = Math.round(quad.tx()) + u;
        int y = Math.round(quad.ty()) + v;
        int from = (quad.sourceY() + v) * quad.bitmap().width() + quad.sourceX() + u;
        if (quad.bitmap().pixels()[from] != 0 && Math.min(x, y) >= 0 && Math.max(x, y) < SIDE) {
          pixels[y * SIDE + x] = quad.bitmap().pixels()[from];
        }
      }
    }
  }

  @Override
  public void path(Outline outline, Ink ink) {
    throw new AssertionError("a bitmap font needs no path");
  }
}
