package kinora.examples.dungeon;

import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Ellipse;
import kinora.engine.api.shape.Point;
import kinora.engine.assets.map.Cell;
import kinora.engine.core.math.Scalars;

/** Something that moves a cell at a time, and flashes when it is hit. */
class Creature {
  private static final double FLASH_SECONDS = 0.25;

  Cell cell;
  int health;

  /** The direction that it looks in, which turns smoothly. */
  double gaze;

  private final Sprite sprite;
  private final double stepSeconds;
  private Cell facing = new Cell(1, 0);
  private Point from;
  private Point through;
  private double progress = 1;
  private double flash;

  Creature(Sprite sprite, Cell cell, int health, double stepSeconds) {
    this.sprite = sprite.withPivot(0.5, 0);
    this.cell = cell;
    this.health = health;
    this.stepSeconds = stepSeconds;
    from = Floor.center(cell);
    through = from;
  }

  void update(double dt) {
    progress = Math.min(1, progress + dt / stepSeconds);
    flash = Math.max(0, flash - dt / FLASH_SECONDS);
    double wanted = StrictMath.atan2(-facing.row(), facing.column());
    gaze = Scalars.lerpAngle(gaze, wanted, Math.min(1, 14 * dt));
  }

  boolean isReady() {
    return progress == 1;
  }

  boolean isFlashing() {
    return flash > 0;
  }

  boolean isGone() {
    return health <= 0 && !isFlashing();
  }

  Cell wayTo(int column, int row) {
    return new Cell(column - cell.column(), row - cell.row());
  }

  /** Steps into the next cell, or lunges at it and comes back. */
  void act(Cell way, boolean enters) {
    facing = way;
    from = Floor.center(cell);
    through = Floor.center(Floor.step(cell, way));
    cell = enters ? Floor.step(cell, way) : cell;
    progress = 0;
  }

  void hurt() {
    health--;
    flash = 1;
  }

  Point position() {
    boolean lunging = from.equals(Floor.center(cell));
    double part = lunging ? 0.4 * StrictMath.sin(Math.PI * progress) : progress;
    return Point.at(
        Math.rint(Scalars.lerp(from.x(), through.x(), part)),
        Math.rint(Scalars.lerp(from.y(), through.y(), part)));
  }

  Node node() {
    Point feet = position().translated(0, -5);
    Sprite look =
        sprite.withFlip(facing.column() < 0, false).withAdded(Color.WHITE.withAlpha(flash));
    double hop = Math.rint(2 * StrictMath.sin(Math.PI * progress));
    return Node.group(
            Node.fill(Ellipse.of(feet, 6, 2), Color.BLACK.withAlpha(0.35)),
            Node.image(look, feet.translated(0, hop)))
        .faded(health > 0 ? 1 : flash);
  }
}
