package kinora.examples.merge;

import java.util.Optional;
import kinora.engine.api.Registration;
import kinora.engine.api.shape.Point;
import kinora.engine.ecs.Ecs;
import kinora.engine.ecs.draw.Transform;
import kinora.engine.ecs.entity.Entities;
import kinora.engine.ecs.projection.Projection;

/**
 * A swipe across the board. A tile under its start follows it: the tile is muted, so that its
 * projection leaves it alone, and lifted over its neighbours.
 */
final class Drag {
  private static final double THRESHOLD = 36;

  private record Held(long entity, Point home, Registration mute) {}

  private final Ecs ecs;
  private final Point start;
  private final Optional<Held> held;

  Drag(Ecs ecs, Projection<Tile> tiles, Point start) {
    this.ecs = ecs;
    this.start = start;
    long entity = ecs.entityAt(start).orElse(Entities.NONE);
    held = ecs.projections().itemOf(tiles, entity).map(tile -> pickUp(entity, tile));
  }

  private Held pickUp(long entity, Tile tile) {
    ecs.projections().lift(entity, true);
    Registration mute = ecs.projections().mute(entity, Transform.POSITION, Transform.SCALE);
    return new Held(entity, Theme.centerOf(tile.cell()), mute);
  }

  void moveTo(Point pointer) {
    double dx = stretch(pointer.x() - start.x());
    double dy = stretch(pointer.y() - start.y());
    held.ifPresent(
        tile ->
            ecs.entities()
                .set(tile.entity(), Transform.at(tile.home()).movedBy(dx, dy).withScale(1.08)));
  }

  /** Follows a short drag closely, and never goes beyond the next cell. */
  private static double stretch(double distance) {
    return Theme.PITCH * StrictMath.tanh(distance / Theme.PITCH);
  }

  /** Gives the tile back to its projection, and returns the swipe if it was long enough. */
  Optional<Direction> endAt(Point pointer) {
    held.ifPresent(
        tile -> {
          tile.mute().remove();
          ecs.projections().lift(tile.entity(), false);
        });
    return pointer.distance(start) < THRESHOLD
        ? Optional.empty()
        : Optional.of(Direction.of(pointer.x() - start.x(), pointer.y() - start.y()));
  }

  void cancel() {
    endAt(start);
  }
}
