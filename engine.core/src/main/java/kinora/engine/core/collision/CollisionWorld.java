package kinora.engine.core.collision;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import kinora.engine.api.internal.check.Require;
import org.joml.Vector2d;

/**
 * Colliders, and the moving of bodies among them. A body is only a box that the game holds: moving
 * one changes nothing in the world.
 *
 * <p>Results depend on the colliders and the order in which they were added, not on the cell size.
 * Several threads may query and move bodies at once, so long as none changes the colliders.
 */
public final class CollisionWorld {
  private final ColliderGrid broadphase;
  private long nextId;

  private CollisionWorld(double cellSize) {
    broadphase = new ColliderGrid(Require.positive("cellSize", cellSize));
  }

  /**
   * Returns an empty world with no edge.
   *
   * @param cellSize the side of the search grid's cells; one or two typical colliders is fastest
   */
  public static CollisionWorld withCellSize(double cellSize) {
    return new CollisionWorld(cellSize);
  }

  /** Adds a collider, with an id above all before it. */
  public Collider add(Collider.Kind kind, Aabb box) {
    Objects.requireNonNull(kind, "kind");
    Objects.requireNonNull(box, "box");
    return broadphase.add(nextId++, kind, box);
  }

  /**
   * Gives a collider a new place or size. A body whose feet its top rises past is stood on it by
   * the body's next move. Otherwise it pushes and carries nothing.
   *
   * @throws IllegalArgumentException if the collider is not in this world
   */
  public void place(Collider collider, Aabb box) {
    if (!contains(collider)) {
      throw new IllegalArgumentException(collider + " was removed, or belongs to another world");
    }
    broadphase.move(collider, Objects.requireNonNull(box, "box"));
  }

  /** Removes a collider, and returns whether it was in this world. */
  public boolean remove(Collider collider) {
    boolean present = contains(collider);
    if (present) {
      broadphase.remove(collider);
    }
    return present;
  }

  /** Returns whether a collider was added to this world and has not been removed. */
  public boolean contains(Collider collider) {
    return broadphase.contains(collider);
  }

  /** Returns the number of colliders. */
  public int size() {
    return broadphase.size();
  }

  /** Returns the colliders of any kind that overlap a box, each once and by ascending id. */
  public List<Collider> query(Aabb box) {
    List<Collider> found = broadphase.near(box, 0, 0);
    found.removeIf(collider -> !collider.box().overlaps(box));
    return Collections.unmodifiableList(found);
  }

  /**
   * Moves a body by (dx, dy) as far as it can go, then slides it once along what stopped it.
   *
   * <ul>
   *   <li>At any speed, it ends inside no solid that it started outside. From inside one it may
   *       move out, or along the nearest face, but no further in.
   *   <li>It stops earlier on its path by enough to leave the skin, and that stretch is lost. A
   *       body that starts within the skin of a face loses nothing along it.
   *   <li>Of colliders met at the same moment, the one with the lowest id stops it.
   *   <li>The seam between two level solids never catches it, even if it is sunk into them by as
   *       much as the skin.
   * </ul>
   *
   * @throws IllegalArgumentException if the motion is not finite
   */
  public Movement moveAndSlide(Aabb body, double dx, double dy, CollisionConfig config) {
    return moveAndSlide(body, dx, dy, config, collider -> true);
  }

  /**
   * As {@link #moveAndSlide(Aabb, double, double, CollisionConfig)}, among only the colliders that
   * pass a filter: to leave out the body's own, say, or to drop through one-way platforms.
   */
  public Movement moveAndSlide(
      Aabb body, double dx, double dy, CollisionConfig config, Predicate<? super Collider> filter) {
    Vector2d desired = new Vector2d(Require.finite("dx", dx), Require.finite("dy", dy));
    return new Mover(broadphase, body, config, filter).slide(desired);
  }

  /**
   * Lowers a body onto a floor, if that is the first thing below it within the snap distance.
   * Otherwise the body stays, and the result has no contact and no motion. Call it after moving a
   * body that stood on a floor and did not jump, to keep it there.
   */
  public Movement snapToGround(Aabb body, CollisionConfig config) {
    return snapToGround(body, config, collider -> true);
  }

  /** As {@link #snapToGround(Aabb, CollisionConfig)}, among the colliders that pass a filter. */
  public Movement snapToGround(
      Aabb body, CollisionConfig config, Predicate<? super Collider> filter) {
    return new Mover(broadphase, body, config, filter).snap();
  }
}
