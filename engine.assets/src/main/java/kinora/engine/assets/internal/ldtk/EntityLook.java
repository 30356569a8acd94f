package kinora.engine.assets.internal.ldtk;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Image;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.data.DataValue;
import kinora.engine.assets.internal.figure.Figures;
import kinora.engine.assets.internal.source.SizeLimits;
import kinora.engine.assets.internal.tilemap.MapTile;

/**
 * Fits a tile into an entity's box, in each of LDtk's ways.
 *
 * @param pivot where the position lies in the box, in parts of its size from the top left
 */
record EntityLook(Point position, Point pivot, int width, int height, Color tint) {
  Rect box() {
    return around(width, height);
  }

  /** Returns a box of some size whose pivot lies at the position. */
  private Rect around(double across, double down) {
    Point corner = LdtkValues.from(position, -across * pivot.x(), -down * pivot.y());
    return LdtkValues.box(corner, across, down);
  }

  Node node(MapTile tile, DataValue definition, LdtkBudget budget) {
    Image image = tile.image(0);
    // The blank tile of a tileset with no image is one pixel, whatever its size.
    if (image.width() != tile.width || image.height() != tile.height) {
      return Node.empty();
    }
    double fitX = width / tile.width;
    double fitY = height / tile.height;
    DataValue mode = definition.get("tileRenderMode");
    return switch (mode.oneOf(
        "FitInside",
        "Stretch",
        "Cover",
        "Crop",
        "FullSizeCropped",
        "FullSizeUncropped",
        "Repeat",
        "NineSlice")) {
      case "FitInside" -> stretched(image, scaled(image, Math.min(fitX, fitY)), tint);
      case "Stretch" -> stretched(image, box(), tint);
      case "Cover", "Crop" -> within(box(), image, scaled(image, Math.max(fitX, fitY)), tint);
      case "FullSizeCropped" -> within(box(), image, scaled(image, 1), tint);
      case "FullSizeUncropped" -> stretched(image, scaled(image, 1), tint);
      case "Repeat" -> new RepeatedImage(image, box(), 0, 0, tint).node(budget, mode);
      default -> nineSlice(image, definition.get("nineSliceBorders"), budget);
    };
  }

  private Rect scaled(Image image, double scale) {
    return around(image.width() * scale, image.height() * scale);
  }

  private static Node stretched(Image image, Rect box, Color tint) {
    if (box.width() <= 0 || box.height() <= 0) {
      return Node.empty();
    }
    Sprite sprite = Sprite.of(image).withSize(box.width(), box.height());
    return Node.image(sprite.withTint(tint).withHardEdges(), box.center());
  }

  /** Returns the part that lies within a frame of an image that is stretched over a box. */
  static Node within(Rect frame, Image image, Rect box, Color tint) {
    Node node = stretched(image, box, tint);
    return Figures.union(frame, box).equals(frame) ? node : node.clipped(frame);
  }

  /** LDtk repeats the sides and the middle, where a {@link Sprite} would stretch them. */
  private Node nineSlice(Image image, DataValue list, LdtkBudget budget) {
    int[] borders =
        LdtkValues.tuple(list, 4).stream()
            .mapToInt(each -> each.integer(0, SizeLimits.IMAGE_SIDE))
            .toArray();
    int[] fromX = cuts(borders[3], borders[1], image.width());
    int[] fromY = cuts(borders[0], borders[2], image.height());
    int[] toX = cuts(fromX[1], fromX[3] - fromX[2], width);
    int[] toY = cuts(fromY[1], fromY[3] - fromY[2], height);
    Point corner = Point.at(box().minX(), box().maxY());
    List<Node> parts = new ArrayList<>();
    for (int part = 0; part < 9; part++) {
      int x = part % 3;
      int y = part / 3;
      if (fromX[x] < fromX[x + 1] && fromY[y] < fromY[y + 1]) {
        Image piece =
            image.region(fromX[x], fromY[y], fromX[x + 1] - fromX[x], fromY[y + 1] - fromY[y]);
        Rect area =
            LdtkValues.box(
                LdtkValues.from(corner, toX[x], toY[y]), toX[x + 1] - toX[x], toY[y + 1] - toY[y]);
        parts.add(new RepeatedImage(piece, area, 0, 0, tint).node(budget, list));
      }
    }
    return Node.group(parts);
  }

  /** Returns where the three parts of a length begin and end. */
  private static int[] cuts(int first, int last, int length) {
    int start = Math.min(first, length);
    return new int[] {0, start, Math.max(start, length - last), length};
  }
}
