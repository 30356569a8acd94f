package kinora.examples.dungeon;

import java.util.List;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Filter;
import kinora.engine.api.scene.MutableImage;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.map.Cell;
import kinora.engine.core.path.Neighbors;
import kinora.engine.core.path.Sight;

/** What the heroes have seen, as two images of one pixel a cell: the fog of war and the minimap. */
final class Explored {
  private static final double SIGHT = 7.5;

  private final Floor floor;
  private final Sight sight;
  private final MutableImage fog = MutableImage.of(Floor.COLUMNS, Floor.ROWS);
  private final MutableImage map = MutableImage.of(Floor.COLUMNS, Floor.ROWS);

  Explored(Floor floor) {
    this.floor = floor;
    sight =
        Sight.of(
            Floor.COLUMNS,
            Floor.ROWS,
            Neighbors.FOUR,
            (x, y) -> floor.at(new Cell(x, y)).isSolid());
    fog.fill(0, 0, Floor.COLUMNS, Floor.ROWS, Color.BLACK);
  }

  void lookFrom(Cell cell) {
    sight.lookFrom(cell.column(), cell.row(), SIGHT);
    for (int i = 0; i < sight.size(); i++) {
      reveal(new Cell(sight.x(i), sight.y(i)));
    }
  }

  boolean hasSeen(Cell cell) {
    return fog.argb(cell.column(), cell.row()) == 0;
  }

  Node fog() {
    Rect all = floor.bounds();
    Sprite stretched = Sprite.of(fog).withSize(all.width(), all.height());
    return Node.image(stretched, all.center()).filtered(Filter.LINEAR);
  }

  /** Returns the map with its top left corner at the origin. */
  Node minimap(List<Hero> heroes) {
    return Node.group(
        Node.fill(Rect.of(-2, -Floor.ROWS - 2, Floor.COLUMNS + 2, 2), Color.argb(0xC0181428)),
        Node.image(Sprite.of(map).withPivot(0, 1), Point.ORIGIN),
        Node.group(heroes.stream().map(hero -> dot(hero.cell)).toList()));
  }

  private static Node dot(Cell at) {
    return Node.fill(Rect.of(at.column(), -at.row() - 1, at.column() + 1, -at.row()), Color.WHITE);
  }

  private void reveal(Cell cell) {
    Color color =
        Color.rgb(
            switch (floor.at(cell)) {
              case FLOOR -> 0x48446C;
              case WALL -> 0x9088B0;
              case RUBBLE -> 0xE08830;
              case STAIRS -> 0x60E0FF;
            });
    if (map.argb(cell.column(), cell.row()) != color.argb()) {
      map.fill(cell.column(), cell.row(), 1, 1, color);
      fog.fill(cell.column(), cell.row(), 1, 1, Color.TRANSPARENT);
    }
  }
}
