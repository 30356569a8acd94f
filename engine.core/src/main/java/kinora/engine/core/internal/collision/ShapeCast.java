package kinora.engine.core.internal.collision;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.core.collision.Aabb;
import kinora.engine.core.collision.CastHit;
import kinora.engine.core.collision.Collider;
import org.jspecify.annotations.Nullable;

/** Finds the first collider in the way of a moving figure. A ray is a moving point. */
public final class ShapeCast {
  /** A long way is searched in stretches of about so many cells, nearest first. */
  private static final int STRETCH_CELLS = 4;

  private static final int MAX_STRETCHES = 64;
  private static final MoveRules NO_FLOORS = new MoveRules(0, 1, 0, 0, 1, 0);

  private final ColliderGrid grid;
  private final Predicate<? super Collider> filter;
  private final double dx;
  private final double dy;

  public ShapeCast(ColliderGrid grid, double dx, double dy, Predicate<? super Collider> filter) {
    this.grid = grid;
    this.filter = filter;
    this.dx = Require.finite("dx", dx);
    this.dy = Require.finite("dy", dy);
  }

  public Optional<CastHit> of(Figure figure) {
    CastHit first = null;
    for (ConvexPart part : FigureParts.of(figure)) {
      CastHit hit = cast(part);
      first = hit != null && (first == null || hit.time() < first.time()) ? hit : first;
    }
    return Optional.ofNullable(first);
  }

  private @Nullable CastHit cast(ConvexPart body) {
    EdgeBox edges = body.bounds;
    Aabb box = Aabb.fromMinMax(edges.minX(), edges.minY(), edges.maxX(), edges.maxY());
    double cells = Math.max(Math.abs(dx), Math.abs(dy)) / grid.cellSize();
    int stretches = (int) Math.min(MAX_STRETCHES, 1 + cells / STRETCH_CELLS);
    for (int i = 0; i < stretches; i++) {
      Aabb from = box.translated(dx * i / stretches, dy * i / stretches);
      PartFace face = first(near(body, from, dx / stretches, dy / stretches));
      if (face != null && face.time() * stretches <= i + 1) {
        return hit(body, face);
      }
    }
    return null;
  }

  private List<Clearance> near(ConvexPart body, Aabb from, double byX, double byY) {
    EdgeBox region = EdgeBox.around(from, byX, byY, grid.cellSize());
    List<Clearance> near = new ArrayList<>();
    for (GridCollider collider : grid.near(from, byX, byY, filter)) {
      for (ConvexPart part : collider.parts()) {
        if (region.touches(part.bounds)) {
          near.add(Clearance.of(collider, part, body));
        }
      }
    }
    return near;
  }

  private @Nullable PartFace first(List<Clearance> near) {
    for (Clearance part : near) {
      if (part.depth(0, 0) > part.padding + 2 * part.slack) {
        return PartFace.of(part, part.nearest(0, 0), 0);
      }
    }
    return new NearParts(near, List.of(), List.of(), NO_FLOORS).first(dx, dy);
  }

  private CastHit hit(ConvexPart body, PartFace face) {
    Clearance near = face.clearance();
    double nx = face.normalX();
    double ny = face.normalY();
    double front = -body.reach(-nx, -ny);
    double gap = front - near.part.reach(nx, ny);
    double time =
        face.time() == 0 ? 0 : Math.max(0, Math.min(1, gap / near.approach(face.line(), dx, dy)));
    ConvexPart there = body.translated(dx * time, dy * time);
    Point point = Point.at(there.corners[0], there.corners[1]);
    if (there.corners.length > 2) {
      double tolerance = 8 * near.slack;
      double right =
          Math.min(end(there, -nx, -ny, -1, tolerance), end(near.part, nx, ny, 1, tolerance));
      double left =
          Math.min(end(there, -nx, -ny, 1, tolerance), end(near.part, nx, ny, -1, tolerance));
      double middle = (right - left) / 2;
      double out = -there.reach(-nx, -ny);
      point = Point.at(nx * out + ny * middle, ny * out - nx * middle);
    }
    return new CastHit(near.collider, time, point, Point.at(nx + 0.0, ny + 0.0));
  }

  /** Returns how far the side of a part that faces a direction goes to its right, or its left. */
  private static double end(ConvexPart part, double x, double y, double side, double tolerance) {
    double front = part.reach(x, y) - tolerance;
    double end = Double.NEGATIVE_INFINITY;
    for (int i = 0; i < part.corners.length; i += 2) {
      if (part.along(i, x, y) >= front) {
        end = Math.max(end, side * part.along(i, y, -x));
      }
    }
    return end;
  }
}
