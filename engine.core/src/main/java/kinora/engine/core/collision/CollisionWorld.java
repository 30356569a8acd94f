package kinora.engine.core.collision;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import kinora.engine.api.Outlined;
import kinora.engine.api.Outliner;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Rect;
import kinora.engine.core.internal.collision.ColliderGrid;
import kinora.engine.core.internal.collision.GridCollider;
import kinora.engine.core.internal.collision.Mover;
import kinora.engine.core.internal.collision.RectEdges;
import kinora.engine.core.internal.collision.ShapeCast;
import kinora.engine.core.internal.collision.TrackedBodies;

/**
 * Colliders, and the moving of bodies among them. A body is an upright box: a {@link
 * CharacterBody}, which keeps to the ground and rides platforms, or one that only the game holds,
 * whose moves change nothing in the world.
 *
 * <p>A box may be a {@link Rect}, whose corners count as square, or an {@link Aabb}.
 *
 * <p>Results depend on the colliders and the order in which they were added, not on the cell size.
 * Several threads may query, cast and call {@code moveAndSlide} at once, so long as none changes
 * the world.
 */
public final class CollisionWorld implements Outlined {
  private final ColliderGrid grid;
  private final TrackedBodies bodies;

  private CollisionWorld(double cellSize) {
    grid = new ColliderGrid(Require.positive("cellSize", cellSize));
    bodies = new TrackedBodies(grid);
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
   * Adds a collider of any shape. A polygon may be concave, and a segment or polyline is a surface
   * with no thickness. A curve becomes straight edges, within half a percent of the figure's size.
   *
   * @throws IllegalArgumentException for an empty figure, a line or a dipole
   */
  public Collider add(Collider.Kind kind, Figure figure) {
    return grid.add(kind, figure, null);
  }

  /** Adds a collider that keeps its source, for {@link Collider#source} to give back. */
  public Collider add(ColliderSource source) {
    return grid.add(source.kind(), source.shape(), source);
  }

  /** Adds a collider for each figure that is not empty, and returns them in order. */
  public List<Collider> addAll(Collider.Kind kind, List<? extends Figure> figures) {
    return figures.stream().filter(each -> !each.isEmpty()).map(each -> add(kind, each)).toList();
  }

  /**
   * Adds a collider for each source whose shape is not empty, such as those of a map, and returns
   * them in order.
   */
  public List<Collider> addAll(List<? extends ColliderSource> sources) {
    return sources.stream().filter(each -> !each.shape().isEmpty()).map(this::add).toList();
  }

  /** Adds a body, which is placed as by {@link CharacterBody#place(Aabb)}. */
  public CharacterBody addBody(Aabb box, CollisionConfig config) {
    return bodies.add(box, Objects.requireNonNull(config, "config"));
  }

  /** As {@link #addBody(Aabb, CollisionConfig)}, for a rectangle. */
  public CharacterBody addBody(Rect rect, CollisionConfig config) {
    return addBody(Aabb.of(rect), config);
  }

  /** Removes a body, and returns whether it was in this world. */
  public boolean removeBody(CharacterBody body) {
    return bodies.remove(body);
  }

  /**
   * Moves a collider the whole of (dx, dy). It carries each {@link CharacterBody} that stands on it
   * and pushes each one in its way, at any speed. A one-way collider only carries and lifts, and a
   * sensor is reported by the next move of each body that it passes over.
   *
   * @return the bodies that it crushed, oldest first. Each had no room to give way, and stays where
   *     it was stopped. It is returned again by each move for as long as the two overlap.
   * @throws IllegalArgumentException if the collider is not in this world, or the motion is over
   *     1e15 along an axis
   */
  public List<CharacterBody> movePlatform(Collider platform, double dx, double dy) {
    return movePlatform(List.of(platform), dx, dy);
  }

  /**
   * As {@link #movePlatform(Collider, double, double)}, for colliders that move as one, such as the
   * floor and roof of a cabin. Moved in turn, one could crush a body against the next.
   */
  public List<CharacterBody> movePlatform(List<Collider> platform, double dx, double dy) {
    return bodies.movePlatform(platform, dx, dy);
  }

  /**
   * Gives a collider a new place, or a box a new size, and carries and pushes nothing. If a box's
   * top rises past the feet of a body, the next {@code moveAndSlide} stands that body on it.
   *
   * @throws IllegalArgumentException if the collider is not in this world, or is no box and would
   *     change its size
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

  /**
   * Gives the colliders in view, in the colour of their kind, and then the bodies. Pass this world
   * to {@code Inspector.outlines} to see them.
   */
  @Override
  public void outline(Outliner out) {
    Aabb view = Aabb.of(out.visible());
    for (Collider collider : grid.near(view, 0, 0, any -> true)) {
      // A rectangle's corners count as square.
      Figure shape = collider.shape() instanceof Rect rect ? rect.rounded(0) : collider.shape();
      out.shape(
          shape,
          switch (collider.kind()) {
            case SOLID -> Outliner.SOLID;
            case ONE_WAY -> Outliner.ONE_WAY;
            case SENSOR -> Outliner.SENSOR;
          });
    }
    for (CharacterBody body : bodies.all()) {
      if (body.box().overlaps(view)) {
        out.shape(body.rect(), Outliner.BODY);
      }
    }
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
    List<GridCollider> found = grid.near(region, 0, 0, test);
    found.removeIf(collider -> !collider.fills(region));
    return Collections.unmodifiableList(found);
  }

  /**
   * Returns the first solid collider between two points, both included. A ray that starts inside
   * one hits it at once, and one that starts on its surface and leads away does not hit it.
   */
  public Optional<CastHit> raycast(Point from, Point to) {
    return raycast(from, to, CollisionWorld::isSolid);
  }

  /** As {@link #raycast(Point, Point)}, among the colliders of any kind that pass a filter. */
  public Optional<CastHit> raycast(Point from, Point to, Predicate<? super Collider> filter) {
    return cast(from, to.x() - from.x(), to.y() - from.y(), filter);
  }

  /**
   * Returns the first solid collider that a figure would meet if it moved by (dx, dy). One that it
   * overlaps is hit at once; one that it only slides along is not hit. No skin is left.
   *
   * @param shape any figure that could be a collider
   */
  public Optional<CastHit> cast(Figure shape, double dx, double dy) {
    return cast(shape, dx, dy, CollisionWorld::isSolid);
  }

  /**
   * As {@link #cast(Figure, double, double)}, among the colliders of any kind that pass a filter.
   * Each then blocks from every side.
   */
  public Optional<CastHit> cast(
      Figure shape, double dx, double dy, Predicate<? super Collider> filter) {
    return new ShapeCast(grid, dx, dy, filter).of(shape);
  }

  private static boolean isSolid(Collider collider) {
    return collider.kind() == Collider.Kind.SOLID;
  }

  /**
   * Moves a body by (dx, dy) as far as it can go, then slides it along what stopped it.
   *
   * <ul>
   *   <li>At any speed, it ends inside no solid that it started outside. From inside one it may
   *       move out, or along the nearest face, but no further in.
   *   <li>It stops earlier on its path by enough to leave the skin. Among boxes that stretch is
   *       lost, though a body that starts within the skin of a face loses nothing along it.
   *   <li>On a slope that is a floor it keeps the sideways part of its motion, over crests too.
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
