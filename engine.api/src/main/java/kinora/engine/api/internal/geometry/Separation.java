package kinora.engine.api.internal.geometry;

import java.util.Optional;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Line;
import kinora.engine.api.shape.Penetration;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;

/** Finds the penetration of two convex figures, by separating axes where their cores overlap. */
public final class Separation {
  private final FigureCore mover;
  private final FigureCore obstacle;
  private final Hull moverHull;
  private final Hull obstacleHull;
  private double depth = Double.POSITIVE_INFINITY;
  private double normalX;
  private double normalY;

  private Separation(FigureCore mover, FigureCore obstacle) {
    this.mover = mover;
    this.obstacle = obstacle;
    moverHull = new Hull(mover.chains().get(0));
    obstacleHull = new Hull(obstacle.chains().get(0));
  }

  public static Optional<Penetration> of(Figure mover, Figure obstacle) {
    if (mover.isEmpty() || obstacle.isEmpty()) {
      return Optional.empty();
    }
    if (obstacle instanceof Line line) {
      return across(line, convex(mover), 1);
    }
    if (mover instanceof Line line) {
      return across(line, convex(obstacle), -1);
    }
    return new Separation(convex(mover), convex(obstacle)).find();
  }

  private Optional<Penetration> find() {
    double radius = mover.radius() + obstacle.radius();
    double slack = mover.slack() + obstacle.slack();
    CoreGap gap = CoreGap.between(mover, obstacle);
    double apart = gap.length();
    if (apart > slack) {
      return within(slack, radius - apart, gap.dx / apart, gap.dy / apart);
    }
    tryAxis(1, 0);
    tryEdges(obstacle);
    tryEdges(mover);
    return Optional.of(new Penetration(Math.max(0, depth + radius), normalX, normalY));
  }

  private void tryEdges(FigureCore body) {
    double[] chain = body.chains().get(0);
    for (int i = 0; i < chain.length - 2; i += 2) {
      double x = chain[i + 3] - chain[i + 1];
      double y = chain[i] - chain[i + 2];
      double length = Numbers.length(x, y);
      if (length > 0) {
        tryAxis(x / length, y / length);
        tryAxis(-x / length, -y / length);
      }
    }
  }

  private void tryAxis(double x, double y) {
    double overlap = obstacleHull.reach(x, y, 0, 0) + moverHull.reach(-x, -y, 0, 0);
    if (overlap < depth) {
      depth = overlap;
      normalX = x;
      normalY = y;
    }
  }

  /** Pushes a body to the nearer side of a line, or with a negative sign the line off the body. */
  private static Optional<Penetration> across(Line line, FigureCore body, double sign) {
    double x = -line.directionY();
    double y = line.directionX();
    double origin = line.signedDistance(Point.ORIGIN);
    double toLeft = body.reach(-x, -y) - origin;
    double toRight = body.reach(x, y) + origin;
    double side = toLeft <= toRight ? sign : -sign;
    return within(body.slack(), Math.min(toLeft, toRight) + body.radius(), side * x, side * y);
  }

  private static Optional<Penetration> within(double slack, double depth, double x, double y) {
    return depth < -slack
        ? Optional.empty()
        : Optional.of(new Penetration(Math.max(0, depth), x, y));
  }

  private static FigureCore convex(Figure figure) {
    if (figure instanceof Line) {
      throw new IllegalArgumentException("Two lines have no penetration; use meet or distance");
    }
    FigureCore body = FigureCore.of(figure);
    if (body.chains().size() > 1 || !isConvex(body, figure.boundingBox())) {
      throw new IllegalArgumentException(
          "Penetration needs convex figures, but this "
              + figure.getClass().getSimpleName()
              + " is not convex; test its convex parts one by one");
    }
    return body;
  }

  /**
   * A ring is convex if it stays on one side of each edge, and a thin chain if it stays on each.
   */
  private static boolean isConvex(FigureCore body, Rect box) {
    double[] chain = body.chains().get(0);
    double tolerance = 1e-6 * (box.width() + box.height()) + body.slack();
    var hull = new Hull(chain);
    for (int i = 0; i < chain.length - 2; i += 2) {
      double dx = chain[i + 2] - chain[i];
      double dy = chain[i + 3] - chain[i + 1];
      double length = Numbers.length(dx, dy);
      if (length <= tolerance) {
        continue;
      }
      boolean left = hull.reach(-dy, dx, chain[i], chain[i + 1]) > tolerance * length;
      boolean right = hull.reach(dy, -dx, chain[i], chain[i + 1]) > tolerance * length;
      if (body.solid() ? left && right : left || right) {
        return false;
      }
    }
    return true;
  }
}
