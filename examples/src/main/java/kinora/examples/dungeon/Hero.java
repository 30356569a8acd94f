package kinora.examples.dungeon;

import java.util.Optional;
import kinora.engine.api.scene.Color;
import kinora.engine.api.scene.Light;
import kinora.engine.api.scene.Node;
import kinora.engine.api.scene.Sprite;
import kinora.engine.api.shape.Point;
import kinora.engine.app.intent.Player;
import kinora.engine.assets.map.Cell;

/** A player's creature, which carries a lantern. */
final class Hero extends Creature {
  static final int FULL_HEALTH = 5;

  final Player player;

  private Optional<Cell> held = Optional.empty();
  private Optional<Cell> tapped = Optional.empty();

  Hero(Player player, Sprite sprite, Cell cell) {
    super(sprite, cell, FULL_HEALTH, 0.18);
    this.player = player;
  }

  /** Reads the player, and remembers a direction that is tapped in the middle of a step. */
  void steer() {
    Point move = player.intents().vector(Dungeon.MOVE);
    Optional<Cell> now =
        move.distance(Point.ORIGIN) < 0.4 ? Optional.empty() : Optional.of(wayOf(move));
    if (now.isPresent() && !now.equals(held)) {
      tapped = now;
    }
    held = now;
  }

  Optional<Cell> takeWay() {
    Optional<Cell> way = tapped.or(() -> held);
    tapped = Optional.empty();
    return way;
  }

  Node lantern() {
    return Node.group(
        Node.light(Light.point(position(), 48, Color.rgb(0x585868))),
        Node.light(Light.cone(position(), 150, gaze, 1.2, Color.rgb(0x989078)).withSoftness(3)));
  }

  /** Rows count downwards. */
  private static Cell wayOf(Point move) {
    return Math.abs(move.x()) > Math.abs(move.y())
        ? new Cell(move.x() > 0 ? 1 : -1, 0)
        : new Cell(0, move.y() > 0 ? -1 : 1);
  }
}
