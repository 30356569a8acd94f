package kinora.services.physics.internal.simulation;

import java.util.List;
import kinora.engine.api.Outlined;
import kinora.engine.api.Outliner;
import kinora.engine.api.scene.Color;
import kinora.engine.api.shape.Circle;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Rect;
import kinora.engine.api.shape.Segment;
import kinora.engine.api.shape.Shape;

/**
 * Shows the convex pieces that the last step collided. It takes over nothing that the game has done
 * since, as a query would: that could change the order of the bodies, and so the game.
 */
record BodyOutlines(BodyWorld world) implements Outlined {
  private static final Color ASLEEP = Color.rgb(0xB4BCD2);

  @Override
  public void outline(Outliner out) {
    Rect view = out.visible();
    for (SimulatedBody body : world.members()) {
      for (ConvexPiece piece : body.pieces()) {
        Point centre = world.units.point(piece.centre());
        double radius = piece.getShape().getRadius() * world.units.scale();
        if (Math.abs(centre.x() - view.center().x()) <= view.width() / 2 + radius
            && Math.abs(centre.y() - view.center().y()) <= view.height() / 2 + radius) {
          out.shape(shapeOf(piece, centre, radius), colorOf(piece));
        }
      }
    }
  }

  private Shape shapeOf(ConvexPiece piece, Point centre, double radius) {
    List<Point> corners = piece.corners().stream().map(world.units::point).toList();
    return switch (corners.size()) {
      case 0 -> Circle.of(centre, radius);
      case 2 -> Segment.of(corners.get(0), corners.get(1));
      default -> Polygon.of(corners.toArray(Point[]::new));
    };
  }

  private static Color colorOf(ConvexPiece piece) {
    if (piece.isSensor()) {
      return Outliner.SENSOR;
    } else if (piece.part.isOneWay()) {
      return Outliner.ONE_WAY;
    } else if (!piece.body.isDynamic()) {
      return Outliner.SOLID;
    }
    return piece.body.isAtRest() ? ASLEEP : Outliner.BODY;
  }
}
