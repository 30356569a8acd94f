package kinora.engine.core.internal.collision;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import kinora.engine.api.shape.Point;
import kinora.engine.core.collision.Aabb;
import kinora.engine.core.collision.Collider;
import kinora.engine.core.collision.Collider.Kind;
import org.joml.Vector2d;
import org.jspecify.annotations.Nullable;

/**
 * What one move of a platform does to one body. The platform goes in strides shorter than the body,
 * and is still at its start meanwhile: the body is measured against it from that much further back.
 */
final class PlatformRide {
  private static final int MAX_STRIDES = 256;
  private static final int MAX_PUSHES = 4;

  private final TrackedBody body;
  private final MoveRules rules;
  private final List<GridCollider> platform;
  private final SlopeMover mover;
  private final Vector2d travelled = new Vector2d();
  private boolean riding;
  private boolean standing;

  PlatformRide(ColliderGrid grid, TrackedBody body, List<GridCollider> colliders) {
    this.body = body;
    rules = body.rules;
    platform = new ArrayList<>(colliders);
    platform.removeIf(part -> !body.filter.test(part));
    Predicate<Collider> others = other -> !colliders.contains(other) && body.filter.test(other);
    mover = new SlopeMover(grid, body.box(), rules, others);
    standing = body.onFloor();
    // Of two level floors, the one under the body's middle takes it, and only one does in a step.
    boolean shared = standing && isUnderMiddle(grid, others);
    riding =
        standing && isUnderMiddle(grid, platform::contains)
            ? !shared || body.carried.equals(Point.ORIGIN)
            : !shared && body.floor().filter(it -> platform.contains(it.collider())).isPresent();
  }

  private boolean isUnderMiddle(ColliderGrid grid, Predicate<Collider> among) {
    Aabb box = body.box();
    double x = box.centerX() - rules.upX() * box.halfWidth();
    double y = box.centerY() - rules.upY() * box.halfHeight();
    Aabb sole = Aabb.fromCenter(x, y, 0, 0);
    double dx = -rules.upX() * rules.reach(box);
    double dy = -rules.upY() * rules.reach(box);
    return NearParts.of(grid.near(sole, dx, dy, among), sole, dx, dy, rules).first(dx, dy) != null;
  }

  /** Takes the body along, and returns whether it has been left with no room. */
  boolean crushes(double dx, double dy) {
    double half = Math.min(body.box().halfWidth(), body.box().halfHeight());
    double needed = Math.ceil((Math.abs(dx) + Math.abs(dy)) / (half + Double.MIN_NORMAL));
    int strides = (int) Math.max(1, Math.min(MAX_STRIDES, needed));
    for (int i = 0; i < strides; i++) {
      if (!stride(dx / strides, dy / strides)) {
        return true;
      }
    }
    return false;
  }

  /** Finds the body's floor, once the platform is in its new place. */
  void finish() {
    body.take(mover);
    body.carried = body.carried.translated(mover.moved.x, mover.moved.y);
    if (standing || body.onFloor()) {
      SlopeMover last = body.mover(body.box());
      last.stand(rules.snapDistance());
      body.take(last);
    }
  }

  private boolean stride(double dx, double dy) {
    Aabb start = seen();
    double reach = rules.reach(start);
    riding = riding && hit(start, -rules.upX() * reach, -rules.upY() * reach) != null;
    if (riding) {
      mover.slide(dx, dy, false, 0);
    }
    travelled.add(dx, dy);
    PartFace face = hitSince(start);
    for (int push = 0; push < MAX_PUSHES && face != null; push++) {
      push(face, start, dx, dy, push % 2 == 1);
      riding |= face.isFloor(rules);
      standing |= riding;
      face = hitSince(start);
    }
    sense(start);
    boolean passedThrough =
        face != null
            && face.clearance().collider.kind() == Kind.SOLID
            && gap(face, start) < -rules.skin() - Math.min(start.halfWidth(), start.halfHeight());
    return !passedThrough
        && NearParts.of(platform, seen(), 0, 0, rules).solids().stream()
            .noneMatch(part -> part.depth(0, 0) > part.skin(rules) + 2 * part.slack);
  }

  /**
   * Moves the body clear of a face: up or down from a floor or ceiling, and sideways from a wall.
   * Where that was blocked, a slanted face may still drive it the way that the platform goes.
   */
  private void push(PartFace face, Aabb start, double dx, double dy, boolean again) {
    boolean upright = rules.isLevel(face) != again;
    Vector2d way = new Vector2d(face.normalX(), face.normalY());
    if (rules.hasFloors()) {
      way.set(upright ? rules.upX() : rules.upY(), upright ? rules.upY() : -rules.upX());
    }
    double rate = way.x * face.normalX() + way.y * face.normalY();
    if (Math.abs(rate) < 1e-6) {
      return;
    }
    way.mul(Math.signum(rate));
    double distance = (face.clearance().skin(rules) - gap(face, start)) / Math.abs(rate);
    if (again) {
      distance = Math.min(distance, way.x * dx + way.y * dy);
    }
    if (distance > 0) {
      boolean walks = standing && !riding && !upright;
      mover.slide(way.x * distance, way.y * distance, walks, walks ? rules.snapDistance() : 0);
      standing = walks ? mover.floor != null : standing;
    }
  }

  /** Notes the platform's own sensors that have swept over the body. */
  private void sense(Aabb start) {
    double dx = seen().centerX() - start.centerX();
    double dy = seen().centerY() - start.centerY();
    for (Clearance sensor : NearParts.of(platform, start, dx, dy, rules).sensors()) {
      if (sensor.crosses(dx, dy)) {
        mover.sensors.add(sensor.collider);
      }
    }
  }

  private double gap(PartFace face, Aabb start) {
    Aabb now = seen();
    return face.clearance()
        .gap(face.line(), now.centerX() - start.centerX(), now.centerY() - start.centerY());
  }

  private @Nullable PartFace hitSince(Aabb start) {
    Aabb now = seen();
    return hit(start, now.centerX() - start.centerX(), now.centerY() - start.centerY());
  }

  private @Nullable PartFace hit(Aabb from, double dx, double dy) {
    return NearParts.of(platform, from, dx, dy, rules).first(dx, dy);
  }

  /** Returns the body as the platform sees it. */
  private Aabb seen() {
    return mover.body.translated(-travelled.x, -travelled.y);
  }
}
