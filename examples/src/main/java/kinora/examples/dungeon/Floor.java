package kinora.examples.dungeon;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.Outlined;
import kinora.engine.api.Outliner;
import kinora.engine.api.scene.Node;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.map.Cell;
import kinora.engine.assets.map.TileGrid;
import kinora.engine.assets.map.TileMap;
import kinora.engine.core.grid.Grid2;
import kinora.engine.core.path.Neighbors;
import kinora.engine.core.path.PathGrid;
import kinora.engine.core.random.Rng;

/** One floor: a chain of rooms, and the tile map that shows it and is edited as walls fall. */
final class Floor implements Outlined {
  static final int COLUMNS = 40;
  static final int ROWS = 27;
  static final List<Cell> WAYS =
      List.of(new Cell(1, 0), new Cell(0, 1), new Cell(-1, 0), new Cell(0, -1));

  private static final TileGrid GRID = TileGrid.orthogonal(Art.TILE, Art.TILE);

  /** The middle of each room, in the order that the corridors join them. */
  final List<Cell> rooms = new ArrayList<>();

  final PathGrid paths;

  private final Grid2<Ground> ground = Grid2.filled(COLUMNS, ROWS, Ground.WALL);
  private final TileMap tiles = TileMap.of(GRID, COLUMNS, ROWS);
  private Node shadows;

  Floor(Rng rng) {
    for (int i = 0; i < 12; i++) {
      int row = i / 4;
      int column = row % 2 == 0 ? i % 4 : 3 - i % 4;
      var middle = new Cell(10 * column + rng.nextInt(4, 6), 9 * row + 4);
      int reachX = rng.nextInt(2, 4);
      int reachY = rng.nextInt(2, 4);
      for (int y = -reachY; y <= reachY; y++) {
        for (int x = -reachX; x <= reachX; x++) {
          boolean pillar = reachX + reachY == 6 && Math.abs(x) == 2 && Math.abs(y) == 2;
          ground.set(middle.column() + x, middle.row() + y, pillar ? Ground.WALL : Ground.FLOOR);
        }
      }
      if (i > 0) {
        tunnel(middle, rooms.get(i - 1), i % 3 == 1);
      }
      rooms.add(middle);
    }
    ground.set(stairs().column(), stairs().row(), Ground.STAIRS);
    for (int i = 0; i < COLUMNS * ROWS; i++) {
      lay(new Cell(i % COLUMNS, i / COLUMNS));
    }
    paths = PathGrid.of(ground, Neighbors.FOUR, each -> each.cost);
    shadows = Node.occluder(tiles.colliders(Art::isSolid));
  }

  static Point center(Cell cell) {
    return GRID.center(cell.column(), cell.row());
  }

  static Cell step(Cell from, Cell way) {
    return new Cell(from.column() + way.column(), from.row() + way.row());
  }

  Cell stairs() {
    return rooms.get(rooms.size() - 1);
  }

  Ground at(Cell cell) {
    return ground.getOrDefault(cell.column(), cell.row(), Ground.WALL);
  }

  Rect bounds() {
    return tiles.bounds();
  }

  Node node() {
    return Node.group(tiles.node(0), shadows);
  }

  @Override
  public void outline(Outliner out) {
    tiles.colliders(Art::isSolid).forEach(wall -> out.shape(wall, Outliner.SOLID));
  }

  void dig(Cell cell) {
    ground.set(cell.column(), cell.row(), Ground.FLOOR);
    lay(cell);
    lay(step(cell, new Cell(0, -1)));
    paths.setCost(cell.column(), cell.row(), Ground.FLOOR.cost);
    shadows = Node.occluder(tiles.colliders(Art::isSolid));
  }

  /** Keeps paths out of a cell. */
  void block(Cell cell) {
    paths.setCost(cell.column(), cell.row(), PathGrid.BLOCKED);
  }

  private void tunnel(Cell from, Cell to, boolean blocked) {
    Cell cell = from;
    boolean block = blocked;
    while (!cell.equals(to)) {
      int across = Integer.signum(to.column() - cell.column());
      cell = step(cell, new Cell(across, across == 0 ? Integer.signum(to.row() - cell.row()) : 0));
      if (at(cell) == Ground.WALL) {
        ground.set(cell.column(), cell.row(), block ? Ground.RUBBLE : Ground.FLOOR);
        block = false;
      }
    }
  }

  private void lay(Cell cell) {
    int variety = (7 * cell.column() * cell.column() + 13 * cell.row() * cell.row()) % 31;
    Ground below = at(step(cell, new Cell(0, 1)));
    tiles.set(cell.column(), cell.row(), Art.tile(at(cell), below, variety));
  }
}
