package kinora.engine.core.internal.collision;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.shape.Point;
import kinora.engine.core.collision.Aabb;
import kinora.engine.core.collision.CharacterBody;
import kinora.engine.core.collision.Collider;
import kinora.engine.core.collision.Contact;
import kinora.engine.core.collision.Movement;
import org.jspecify.annotations.Nullable;

/** A body with its place and its floor. */
public final class TrackedBody implements CharacterBody {
  /** Far below where products of motions overflow, and above any that a position could follow. */
  private static final double MAX_MOTION = 1e15;

  final MoveRules rules;
  Predicate<? super Collider> filter = collider -> true;
  Point carried = Point.ORIGIN;
  boolean isRemoved;

  private final ColliderGrid grid;
  private final int serial;

  /** Those that it has met since its last move. */
  private final List<GridCollider> sensors = new ArrayList<>();

  private Aabb box;
  private @Nullable Contact floor;

  TrackedBody(ColliderGrid grid, int serial, Aabb box, MoveRules rules) {
    this.grid = grid;
    this.serial = serial;
    this.box = box;
    this.rules = rules;
  }

  static double motion(String name, double value) {
    return Require.between(name, value, -MAX_MOTION, MAX_MOTION);
  }

  @Override
  public Movement move(double dx, double dy) {
    Point desired = Point.at(motion("dx", dx), motion("dy", dy));
    SlopeMover mover = mover(box);
    mover.slide(dx, dy, floor != null, rules.snapDistance());
    take(mover);
    if (floor != null) {
      mover.contacts.add(floor);
    }
    sensors.removeIf(sensor -> !grid.contains(sensor));
    List<Collider> met = List.copyOf(sensors);
    sensors.clear();
    carried = Point.ORIGIN;
    Point moved = Point.at(mover.moved.x, mover.moved.y);
    return new MoveResult(
        box, null, desired, moved, List.copyOf(mover.contacts), met, rules, floor != null);
  }

  @Override
  public void place(Aabb box) {
    SlopeMover mover = mover(Objects.requireNonNull(box, "box"));
    mover.climbOut();
    mover.stand(0);
    take(mover);
    sensors.clear();
    carried = Point.ORIGIN;
  }

  SlopeMover mover(Aabb from) {
    if (isRemoved) {
      throw new IllegalStateException(this + " was removed from its world; add a new one");
    }
    return new SlopeMover(grid, from, rules, filter);
  }

  /** Goes where a mover has got to. */
  void take(SlopeMover mover) {
    box = mover.body;
    floor = mover.floor;
    sensors.addAll(mover.sensors);
    ColliderGrid.sortDistinct(sensors);
  }

  @Override
  public void setFilter(Predicate<? super Collider> filter) {
    this.filter = Objects.requireNonNull(filter, "filter");
  }

  @Override
  public Aabb box() {
    return box;
  }

  @Override
  public Optional<Contact> floor() {
    return Optional.ofNullable(floor);
  }

  @Override
  public Point carriedOffset() {
    return carried;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  /** Returns the same in every run, so that a hash map of bodies has the same order. */
  @Override
  public int hashCode() {
    return serial;
  }

  @Override
  public String toString() {
    return "body " + serial + " (" + box + ")";
  }
}
