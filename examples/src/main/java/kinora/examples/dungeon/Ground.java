package kinora.examples.dungeon;

import kinora.engine.core.path.PathGrid;

/** What a cell of the dungeon is made of. */
enum Ground {
  FLOOR(1),
  STAIRS(1),
  WALL(PathGrid.BLOCKED),
  /** A cracked wall, which a blow turns into floor. */
  RUBBLE(2);

  /** The steps that it takes to enter. */
  final double cost;

  Ground(double cost) {
    this.cost = cost;
  }

  boolean isSolid() {
    return this == WALL || this == RUBBLE;
  }
}
