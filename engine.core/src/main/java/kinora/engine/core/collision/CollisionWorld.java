package kinora.engine.core.collision;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.core.internal.collision.ColliderGrid;
import kinora.engine.core.internal.collision.Mover;
import kinora.engine.core.internal.collision.RectEdges;

/**
 * Colliders, and the moving of bodies among them. A body is only a box that the game holds: moving
 * one changes nothing in the world.
 *
 * <p>A box may be a {@link Rect}, whose corners count as square, or an {@link Aabb}.
 *
 * <p>Results depend on the colliders and the order in which they were added, not on the cell size.
 * Several threads may query and move bodies at once, so long as none changes the colliders.
 */
public final class CollisionWorld {
  private final ColliderGrid grid;

  private CollisionWorld(double cellSize) {
    grid = new ColliderGrid(Require.positive("cellSize", cellSize));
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
    return grid.add(kind, Objects.requireNonNull(box, "box"), null);
  }

  /** As {@link #add(Collider.Kind, Aabb)}, for a rectangle. */
  public Collider add(Collider.Kind kind, Rect rect) {
    return grid.add(kind, Aabb.of(rect), rect);
  }

  /**
   * Adds a collider for each figure that is not empty, such as those of a map's layer, and returns
   * them in order. The world has only upright boxes, so a slope or a curve becomes the box around
   * it.
   */
  public List<Collider> addAll(Collider.Kind kind, List<? extends Figure> figures) {
    List<Collider> added = new ArrayList<>();
    for (Figure figure : figures) {
      if (!figure.isEmpty()) {
        added.add(add(kind, figure.boundingBox()));
      }
    }
    return Collections.unmodifiableList(added);
  }

  /**
   * Gives a collider a new place or size. A body whose feet its top rises past is stood on it by
   * the body's next move. Otherwise it pushes and carries nothing.
   *
   * @throws IllegalArgumentException if the collider is not in this world
   */
  public void place(Collider collider, Aabb box) {
    grid.move(collider, Objects.requireNonNull(box, "box"), null);
  }

  /** As {@link #place(Collider, Aabb)}, for a rectangle. */
  public void place(Collider collider, Rect rect) {
    grid.move(collider, Aabb.of(rect), rect);
  }

  /** Removes a collider, and returns whether it was in this world. */
  public boolean remove(Collider collider) {
    return grid.remove(collider);
  }

  /** Returns whether a collider was added to this world and has not been removed. */
  public boolean contains(Collider collider) {
    return grid.contains(collider);
  }

  /** Returns the number of colliders. */
  public int size() {
    return grid.size();
  }

  /** Returns the colliders of any kind that overlap a box, each once and by ascending id. */
  public List<Collider> query(Aabb box) {
    return query(box, collider -> collider.box().overlaps(box));
  }

  /** As {@link #query(Aabb)}, going by exact edges: rectangles that share one do not overlap. */
  public List<Collider> query(Rect rect) {
    return query(Aabb.of(rect), collider -> RectEdges.overlap(collider.rect(), rect));
  }

  /** Returns the colliders of any kind that have a point inside or on an edge, by ascending id. */
  public List<Collider> query(Point point) {
    return query(Aabb.of(point.boundingBox()), collider -> RectEdges.hold(collider.rect(), point));
  }

  private List<Collider> query(Aabb region, Predicate<Collider> test) {
    return Collections.unmodifiableList(grid.near(region, 0, 0, test));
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
    return new Mover(grid, body, null, config, filter).slide(dx, dy);
  }

  /**
   * As {@link #moveAndSlide(Aabb, double, double, CollisionConfig)}, for a rectangle. Keep the
   * result's {@link Movement#rect}.
   */
  public Movement moveAndSlide(Rect body, double dx, double dy, CollisionConfig config) {
    return moveAndSlide(body, dx, dy, config, collider -> true);
  }

  /** Moves a rectangle among only the colliders that pass a filter. */
  public Movement moveAndSlide(
      Rect body, double dx, double dy, CollisionConfig config, Predicate<? super Collider> filter) {
    return new Mover(grid, Aabb.of(body), body, config, filter).slide(dx, dy);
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
    return new Mover(grid, body, null, config, filter).snap();
  }

  /** As {@link #snapToGround(Aabb, CollisionConfig)}, for a rectangle. */
  public Movement snapToGround(Rect body, CollisionConfig config) {
    return snapToGround(body, config, collider -> true);
  }

  /** Lowers a rectangle onto a floor, among only the colliders that pass a filter. */
  public Movement snapToGround(
      Rect body, CollisionConfig config, Predicate<? super Collider> filter) {
    return new Mover(grid, Aabb.of(body), body, config, filter).snap();
  }
}
