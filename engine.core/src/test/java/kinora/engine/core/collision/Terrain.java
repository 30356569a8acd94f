package kinora.engine.core.collision;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Polyline;
import kinora.engine.api.shape.Rect;
import kinora.engine.core.collision.Collider.Kind;
import kinora.engine.core.random.Rng;

/**
 * Random ground between two walls: as tiles, one concave polygon or a polyline. Half lie on a
 * lattice, where ties and seams are common.
 */
final class Terrain {
  static final double WIDTH = 60;
  static final List<Double> SKINS = List.of(0.0, 1e-6, 0.01, 0.01);

  final CollisionWorld world;
  final CollisionConfig config;
  final Aabb size;

  /** How far above the ground a body may rest. */
  final double tolerance;

  private final List<Point> line = new ArrayList<>(List.of(Point.ORIGIN));

  /**
   * @param cliffs whether some of it is too steep to walk on
   * @param mayBeOneWay whether all of it may be one-way
   */
  Terrain(Rng rng, boolean cliffs, boolean mayBeOneWay) {
    boolean lattice = rng.nextBoolean();
    double limit = lattice ? Math.PI / 4 : rng.nextDouble(0.3, 1.1);
    double skin = rng.pick(SKINS);
    config = CollisionConfig.sideView(skin, rng.pick(List.of(0.0, 0.25))).withMaxSlope(limit);
    tolerance = 5 * skin + 1e-7;
    world = CollisionWorld.withCellSize(rng.pick(List.of(1.0, 4.0)));
    size =
        lattice
            ? Aabb.fromCenter(0, 0, 0.5, 0.5)
            : Aabb.fromCenter(0, 0, rng.nextDouble(0.05, 0.9), rng.nextDouble(0.05, 0.9));
    double slope = 0;
    for (Point at = Point.ORIGIN; at.x() < WIDTH; line.add(at)) {
      double run = Math.min(WIDTH - at.x(), lattice ? 1 : rng.nextDouble(0.05, 3));
      if (rng.chance(0.7)) {
        slope = lattice ? rng.nextInt(-2, 3) / 2.0 : StrictMath.tan(rng.nextDouble(-limit, limit));
        slope = rng.chance(0.2) ? 0 : slope;
      }
      double rise = run * slope;
      if (cliffs && rng.chance(0.3)) {
        run = rng.chance(0.3) ? 0 : run;
        rise = rng.pick(List.of(-1, 1)) * (1 + 2 * run);
      }
      at = at.translated(run, rise);
    }
    world.addAll(mayBeOneWay && rng.chance(0.3) ? Kind.ONE_WAY : Kind.SOLID, shapes(rng));
    world.add(Kind.SOLID, Rect.of(-1, -1e4, 0, 1e4));
    world.add(Kind.SOLID, Rect.of(WIDTH, -1e4, WIDTH + 1, 1e4));
  }

  private List<Figure> shapes(Rng rng) {
    int form = rng.nextInt(4);
    if (form == 0) {
      return List.of(Polyline.of(line));
    }
    if (form == 1) {
      List<Point> ring = new ArrayList<>(line);
      ring.addAll(List.of(Point.at(WIDTH, -200), Point.at(0, -200)));
      return List.of(Polygon.of(ring));
    }
    List<Figure> tiles = new ArrayList<>();
    for (int i = 1; i < line.size(); i++) {
      Point a = line.get(i - 1);
      Point b = line.get(i);
      double low = Math.min(a.y(), b.y());
      if (a.x() < b.x()) {
        tiles.add(Rect.of(a.x(), low - 9, b.x(), low));
        if (a.y() != b.y()) {
          tiles.add(Polygon.of(a, b, Point.at(a.y() > low ? a.x() : b.x(), low)));
        }
      }
    }
    rng.shuffle(tiles);
    return tiles;
  }

  CharacterBody bodyAt(double x) {
    double feet = top(x - size.halfWidth(), x + size.halfWidth());
    return world.addBody(size.at(x, feet + size.halfHeight()), config);
  }

  /** Leaves out a hair at each side of the body, which may touch a cliff. */
  double heightAbove(Aabb body) {
    return body.minY() - top(body.minX() + 1e-9, body.maxX() - 1e-9);
  }

  /** Returns the greatest height of the ground between two places. */
  double top(double from, double to) {
    double top = Double.NEGATIVE_INFINITY;
    for (int i = 1; i < line.size(); i++) {
      Point a = line.get(i - 1);
      Point b = line.get(i);
      if (a.x() < b.x() && a.x() <= to && b.x() >= from) {
        for (double x : new double[] {Math.max(from, a.x()), Math.min(to, b.x())}) {
          top = Math.max(top, a.toward(b, (x - a.x()) / (b.x() - a.x())).y());
        }
      }
    }
    return top;
  }
}
