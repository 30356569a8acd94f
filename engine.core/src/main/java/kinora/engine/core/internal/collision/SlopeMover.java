package kinora.engine.core.internal.collision;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import kinora.engine.core.collision.Aabb;
import kinora.engine.core.collision.Collider;
import kinora.engine.core.collision.Contact;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * Takes a box among faces at any angle. A move is cut into straight legs, each of which ends at a
 * hit or at the end of the face that it follows, so one long move goes where many short ones would.
 */
final class SlopeMover {
  private static final int MAX_LEGS = 4096;
  private static final int MAX_PUSHES = 8;

  /** A face that is close beside a body, but nearly upright, is this much further below it. */
  private static final double STEEPEST = 100;

  /** The walls and ceilings that it has met. */
  final List<Contact> contacts = new ArrayList<>();

  final List<GridCollider> sensors = new ArrayList<>();
  final Vector2d moved = new Vector2d();
  Aabb body;

  /** What it stands on, after the last call. */
  @Nullable Contact floor;

  private final ColliderGrid grid;
  private final MoveRules rules;
  private final Predicate<? super Collider> filter;

  /** Where the body was when the face that it follows was measured. */
  private Aabb measured;

  SlopeMover(ColliderGrid grid, Aabb body, MoveRules rules, Predicate<? super Collider> filter) {
    this.grid = grid;
    this.body = body;
    this.rules = rules;
    this.filter = filter;
    measured = body;
  }

  /**
   * Moves as far as the faces allow.
   *
   * @param standing whether the body starts on a floor
   * @param snap how far it steps up or down to stay on the ground
   */
  void slide(double dx, double dy, boolean standing, double snap) {
    unsink();
    boolean rising = rules.isRising(dx, dy);
    PartFace face = standing && !rising ? ground(snap) : null;
    List<PartFace> met = new ArrayList<>();
    double left = 1;
    for (int legs = 0; legs < MAX_LEGS && left > 0; legs++) {
      boolean walking = face != null && face.isFloor(rules) && !rising;
      Vector2d leg = face == null ? new Vector2d(dx, dy) : rules.along(face, dx, dy);
      leg.mul(left);
      double share = face == null ? 1 : shareOn(face, leg);
      leg.mul(share);
      NearParts near = near(leg.x, leg.y);
      PartFace hit = near.first(leg.x, leg.y);
      if (hit == null) {
        travel(leg.x, leg.y, near);
        left *= 1 - share;
        if (left > 0) {
          met.clear();
          face = walking ? ground(snap) : null;
        }
        continue;
      }
      Aabb start = body;
      left *= 1 - share * travelTo(hit, leg, near);
      PartFace step = walking && !rules.isLevel(hit) ? stepUp(hit, snap) : null;
      if (step != null) {
        met.clear();
        face = step;
        continue;
      }
      if (!hit.isFloor(rules) && !contacts.contains(hit.contact())) {
        contacts.add(hit.contact());
      }
      if ((walking && !hit.isFloor(rules)) || met.stream().anyMatch(hit::isSameAs)) {
        break;
      }
      met.add(hit);
      face = hit;
      measured = start;
    }
    unsink();
    floor = null;
    if (face != null && (face.isFloor(rules) || !rising)) {
      stand(face.isFloor(rules) && !rising ? snap : 0);
    }
  }

  /** Puts the body on the floor that is within a distance below it, if there is one. */
  void stand(double snap) {
    PartFace face = ground(snap);
    floor = face == null ? null : face.contact();
    travel(0, 0, near(0, 0));
  }

  /** Raises the body out of the solids that it overlaps, if it is not far in. */
  void climbOut() {
    double limit = Math.max(body.halfWidth(), body.halfHeight()) + rules.reach(body);
    double height = 0;
    for (int push = 0; push < MAX_PUSHES && height <= limit; push++) {
      Aabb raised = body.translated(rules.upX() * height, rules.upY() * height);
      double more = 0;
      for (Clearance solid : near(raised, 0, 0).solids()) {
        more = solid.overlaps(0, 0) ? Math.max(more, heightAbove(solid)) : more;
      }
      if (more == 0) {
        body = raised;
        return;
      }
      height += more;
    }
  }

  /** Raises the body to the top of the wall that it is at, if that is low, and returns the top. */
  private @Nullable PartFace stepUp(PartFace wall, double most) {
    double upX = rules.upX();
    double upY = rules.upY();
    double skin = wall.clearance().skin(rules);
    PartFace roof = first(body, upX * most, upY * most);
    double room = roof == null ? most : roof.time() * most;
    double ahead = Math.copySign(rules.reach(body), -rules.across(wall.normalX(), wall.normalY()));
    Aabb raised = body.translated(upX * room, upY * room);
    if (first(raised, upY * ahead, -upX * ahead) != null) {
      return null;
    }
    Aabb over = raised.translated(upY * ahead, -upX * ahead);
    PartFace top = first(over, -upX * room, -upY * room);
    if (top == null || !top.isFloor(rules)) {
      return null;
    }
    double spare = (top.gap() - skin) / rules.rise(top.normalX(), top.normalY());
    double height = room - Math.max(0, spare);
    if (height <= skin) {
      return null;
    }
    travel(upX * height, upY * height, near(upX * height, upY * height));
    measured = over;
    return top;
  }

  private double heightAbove(Clearance solid) {
    double least = Double.POSITIVE_INFINITY;
    for (int i = 0; i < solid.lines(); i++) {
      if (rules.isFloor(solid.normalX(i), solid.normalY(i))) {
        double rate = rules.rise(solid.normalX(i), solid.normalY(i));
        least = Math.min(least, (solid.skin(rules) - solid.gap(i)) / rate);
      }
    }
    return least;
  }

  /** Returns the part of a leg that lies along a face. */
  private double shareOn(PartFace face, Vector2d leg) {
    Clearance part = face.clearance();
    if (face.line() < 0) {
      return 1;
    }
    double x = body.centerX() - measured.centerX();
    double y = body.centerY() - measured.centerY();
    double gap = part.gap(face.line(), x, y);
    if (face.isFloor(rules)) {
      // A floor ends where it is no longer straight below, so that the next one then is.
      double drop = gap / rules.rise(face.normalX(), face.normalY());
      x -= rules.upX() * drop;
      y -= rules.upY() * drop;
      double share = part.toEnd(face.line(), x, y, leg.x, leg.y);
      // At the foot of a steep face, a body can stand on a floor that it is already past.
      boolean past = share * leg.length() <= part.slack;
      return Math.min(1, past ? rules.reach(body) / leg.length() : share);
    }
    x -= face.normalX() * gap;
    y -= face.normalY() * gap;
    double share = part.toEnd(face.line(), x, y, leg.x, leg.y);
    // A body that presses on a face from just past its end would otherwise never get clear.
    return share < 1 && share * leg.length() > 8 * part.slack ? share : 1;
  }

  /** Finds the floor below, and puts the body a skin above it. */
  private @Nullable PartFace ground(double snap) {
    double reach = rules.reach(body);
    double depth = Math.max(snap + reach, STEEPEST * reach);
    double dx = -rules.upX() * depth;
    double dy = -rules.upY() * depth;
    measured = body;
    PartFace below = rules.hasFloors() ? first(body, dx, dy) : null;
    if (below == null) {
      return null;
    }
    if (!below.isFloor(rules)) {
      return below.isWithin(reach) ? footOf(below, reach) : null;
    }
    if (below.time() * depth > snap + reach) {
      return null;
    }
    Clearance part = below.clearance();
    double lack = part.skin(rules) - below.gap();
    if (Math.abs(lack) > part.slack && lack <= 2 * part.skin(rules) + part.slack) {
      double height = lack / rules.rise(below.normalX(), below.normalY());
      double x = rules.upX() * height;
      double y = rules.upY() * height;
      NearParts near = near(x, y);
      if (height < 0 || near.first(x, y) == null) {
        travel(x, y, near);
      }
    }
    return below;
  }

  /**
   * Returns what keeps a body from sliding down a steep face: a floor, or a face opposite. Wedged
   * between two, it stands as on level ground, or it could never jump out.
   */
  private @Nullable PartFace footOf(PartFace steep, double reach) {
    Vector2d down = rules.along(steep, -rules.upX(), -rules.upY()).mul(STEEPEST * reach);
    PartFace foot = first(body, down.x, down.y);
    if (foot == null || !foot.isWithin(reach)) {
      return null;
    }
    if (foot.isFloor(rules)) {
      return foot;
    }
    double sides =
        rules.across(steep.normalX(), steep.normalY())
            * rules.across(foot.normalX(), foot.normalY());
    return sides < 0 ? new PartFace(steep.clearance(), -1, 0, rules.upX(), rules.upY()) : null;
  }

  /** Frees a body that is sunk into solids by no more than the skin, if there is room. */
  private void unsink() {
    Aabb free = body;
    for (int push = 0; push < MAX_PUSHES; push++) {
      Clearance sunk = null;
      for (Clearance solid : near(free, 0, 0).solids()) {
        double depth = solid.depth(0, 0);
        if (depth > solid.skin(rules) + solid.slack) {
          return;
        }
        sunk = depth > 0 && (sunk == null || depth > sunk.depth(0, 0)) ? solid : sunk;
      }
      if (sunk == null) {
        moved.add(free.centerX() - body.centerX(), free.centerY() - body.centerY());
        body = free;
        return;
      }
      int line = sunk.nearest(0, 0);
      double out = sunk.slack / 16 - sunk.gap(line);
      free = free.translated(sunk.normalX(line) * out, sunk.normalY(line) * out);
    }
  }

  /** Moves to a skin's width short of a hit, and returns the part of the leg that this is. */
  private double travelTo(PartFace hit, Vector2d leg, NearParts near) {
    Clearance part = hit.clearance();
    double room = hit.gap() - part.skin(rules);
    double time =
        room <= part.slack
            ? 0
            : Math.min(hit.time(), room / part.approach(hit.line(), leg.x, leg.y));
    travel(leg.x * time, leg.y * time, near);
    return time;
  }

  private void travel(double dx, double dy, NearParts near) {
    for (Clearance sensor : near.sensors()) {
      if (sensor.crosses(dx, dy)) {
        sensors.add(sensor.collider);
      }
    }
    moved.add(dx, dy);
    body = body.translated(dx, dy);
  }

  private @Nullable PartFace first(Aabb from, double dx, double dy) {
    return near(from, dx, dy).first(dx, dy);
  }

  private NearParts near(double dx, double dy) {
    return near(body, dx, dy);
  }

  private NearParts near(Aabb from, double dx, double dy) {
    return NearParts.of(grid.near(from, dx, dy, filter), from, dx, dy, rules);
  }
}
