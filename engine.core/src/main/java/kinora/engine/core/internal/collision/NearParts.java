package kinora.engine.core.internal.collision;

import java.util.ArrayList;
import java.util.List;
import kinora.engine.core.collision.Aabb;
import kinora.engine.core.collision.Collider.Kind;
import org.jspecify.annotations.Nullable;

/** The convex parts near one straight motion, and the rules by which each stops a body. */
record NearParts(
    List<Clearance> solids, List<Clearance> oneWays, List<Clearance> sensors, MoveRules rules) {
  /** How far along a face, in slacks, to look for a neighbour that covers it. */
  private static final double PROBE = 1e3;

  static NearParts of(
      List<GridCollider> colliders, Aabb body, double dx, double dy, MoveRules rules) {
    var near = new NearParts(new ArrayList<>(), new ArrayList<>(), new ArrayList<>(), rules);
    EdgeBox region = EdgeBox.around(body, dx, dy, 0);
    for (GridCollider collider : colliders) {
      Kind kind = collider.kind();
      List<Clearance> list =
          kind == Kind.SOLID ? near.solids : kind == Kind.ONE_WAY ? near.oneWays : near.sensors;
      for (ConvexPart part : collider.parts()) {
        if (region.touches(part.bounds)) {
          list.add(Clearance.of(collider, part, body));
        }
      }
    }
    return near;
  }

  /** Returns the earliest hit, and of equally early ones that with the lowest id. */
  @Nullable PartFace first(double dx, double dy) {
    PartFace first = null;
    for (Clearance solid : solids) {
      first = earlier(first, solid.entry(dx, dy));
    }
    if (first != null) {
      first = openFace(first, dx, dy);
    }
    for (Clearance platform : oneWays) {
      first = earlier(first, landing(platform, dx, dy));
    }
    return first;
  }

  private static @Nullable PartFace earlier(@Nullable PartFace a, @Nullable PartFace b) {
    if (a == null || b == null) {
      return a == null ? b : a;
    }
    boolean older = b.clearance().collider.id() < a.clearance().collider.id();
    return b.time() < a.time() || (b.time() == a.time() && older) ? b : a;
  }

  /**
   * A body that meets a part exactly at a corner meets two faces, and at a seam one of them lies
   * against a neighbour. Returns one that does not, and a floor rather than another.
   */
  private PartFace openFace(PartFace hit, double dx, double dy) {
    Clearance part = hit.clearance();
    double x = dx * hit.time();
    double y = dy * hit.time();
    List<PartFace> faces = new ArrayList<>(List.of(hit));
    for (int i = 0; i < part.lines(); i++) {
      if (i != hit.line() && part.gap(i, x, y) >= -part.slack && part.closes(i, dx, dy)) {
        faces.add(PartFace.of(part, i, hit.time()));
      }
    }
    if (faces.size() > 1) {
      faces.removeIf(face -> !isOpen(face, x, y, 1) && !isOpen(face, x, y, -1));
    }
    for (PartFace face : faces) {
      if (face.isFloor(rules)) {
        return face;
      }
    }
    return faces.isEmpty() ? hit : faces.get(0);
  }

  /** Returns whether a face goes on to one side of a place, and no solid covers it there. */
  private boolean isOpen(PartFace face, double atX, double atY, double side) {
    Clearance part = face.clearance();
    double x = atX + side * PROBE * part.slack * face.normalY();
    double y = atY - side * PROBE * part.slack * face.normalX();
    if (part.depth(x, y) < -2 * part.slack) {
      return false;
    }
    double outX = x + 2 * part.slack * face.normalX();
    double outY = y + 2 * part.slack * face.normalY();
    return solids.stream().noneMatch(solid -> solid.overlaps(outX, outY));
  }

  private @Nullable PartFace landing(Clearance platform, double dx, double dy) {
    PartFace best = null;
    for (int i = 0; i < platform.lines(); i++) {
      double gap = platform.gap(i);
      if (!rules.isFloor(platform.normalX(i), platform.normalY(i))
          || !platform.closes(i, dx, dy)
          || gap < -platform.skin(rules) - platform.slack) {
        continue;
      }
      double time = Math.max(0, gap) / platform.approach(i, dx, dy);
      if (time <= 1
          && (best == null || gap > best.gap())
          && platform.isOnFace(i, dx * time, dy * time, dx, dy)
          && !isJoint(platform, i, dx * time, dy * time)) {
        best = PartFace.of(platform, i, time);
      }
    }
    return best;
  }

  /** The corner between two parts of a one-way slope is no ledge for a body that is within it. */
  private boolean isJoint(Clearance platform, int line, double atX, double atY) {
    ConvexPart part = platform.part;
    if (part.isEdge(line)) {
      return false;
    }
    int corner = part.furthest(platform.normalX(line), platform.normalY(line));
    for (Clearance other : oneWays) {
      if (other.depth(atX, atY) > other.skin(rules) + other.slack
          && other.part.holds(part.corners[corner], part.corners[corner + 1], other.slack)) {
        return true;
      }
    }
    return false;
  }
}
