package kinora.engine.core.internal.collision;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.IntConsumer;
import java.util.function.Predicate;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Rect;
import kinora.engine.core.collision.Aabb;
import kinora.engine.core.collision.Collider;
import kinora.engine.core.collision.ColliderSource;
import org.jspecify.annotations.Nullable;

/** Finds the colliders near a place, through an endless uniform grid. */
public final class ColliderGrid {
  /** A collider over more cells than this is kept out of the grid and tried by every search. */
  private static final int MAX_CELLS = 256;

  private static final double MAX_CELL_INDEX = 1 << 30;
  private static final Comparator<Collider> BY_ID = Comparator.comparingLong(Collider::id);

  private final double cellSize;
  private final Set<GridCollider> oversized = new LinkedHashSet<>();
  private final Deque<Integer> freeSlots = new ArrayDeque<>();
  private final List<@Nullable GridCollider> slots = new ArrayList<>();
  private CellBuckets buckets = new CellBuckets(64);
  private long nextId;

  public ColliderGrid(double cellSize) {
    this.cellSize = cellSize;
  }

  /** Puts colliders in order of id and drops the repeats. */
  static void sortDistinct(List<GridCollider> colliders) {
    if (colliders.size() < 2) {
      return;
    }
    colliders.sort(BY_ID);
    int kept = 1;
    for (int i = 1; i < colliders.size(); i++) {
      if (!colliders.get(i).equals(colliders.get(kept - 1))) {
        colliders.set(kept++, colliders.get(i));
      }
    }
    colliders.subList(kept, colliders.size()).clear();
  }

  double cellSize() {
    return cellSize;
  }

  public int size() {
    return slots.size() - freeSlots.size();
  }

  public boolean contains(Collider collider) {
    int slot = ((GridCollider) collider).slot;
    return slot < slots.size() && collider.equals(slots.get(slot));
  }

  /** Takes a box, and the rectangle that it was made from if there is one. */
  public Collider add(Collider.Kind kind, Aabb box, @Nullable Rect rect) {
    return add(kind, box, rect, null, null);
  }

  public Collider add(Collider.Kind kind, Figure figure, @Nullable ColliderSource source) {
    if (figure instanceof Rect rect) {
      return add(kind, Aabb.of(rect), rect, null, source);
    }
    var outline = new GridCollider.Outline(figure);
    return add(kind, outline.box(), figure.boundingBox(), outline, source);
  }

  private Collider add(
      Collider.Kind kind,
      Aabb box,
      @Nullable Rect rect,
      GridCollider.@Nullable Outline outline,
      @Nullable ColliderSource source) {
    Objects.requireNonNull(kind, "kind");
    if (freeSlots.isEmpty()) {
      freeSlots.push(slots.size());
      slots.add(null);
    }
    GridCollider collider =
        new GridCollider(nextId++, kind, freeSlots.pop(), box, rect, outline, source);
    slots.set(collider.slot, collider);
    link(collider);
    growIfCrowded();
    return collider;
  }

  GridCollider own(Collider collider) {
    if (!(collider instanceof GridCollider own && contains(own))) {
      throw new IllegalArgumentException(collider + " was removed, or belongs to another world");
    }
    return own;
  }

  public void move(Collider collider, Aabb box, @Nullable Rect rect) {
    GridCollider own = own(collider);
    own.checkFits(box);
    unlink(own);
    own.place(box, rect);
    link(own);
    growIfCrowded();
  }

  public boolean remove(Collider collider) {
    if (!(collider instanceof GridCollider own && contains(own))) {
      return false;
    }
    unlink(own);
    slots.set(own.slot, null);
    freeSlots.push(own.slot);
    return true;
  }

  /**
   * Returns a new list, by id, of at least the colliders that pass a filter and that a moving box
   * could touch.
   */
  public List<GridCollider> near(
      Aabb box, double dx, double dy, Predicate<? super Collider> filter) {
    EdgeBox region = EdgeBox.around(box, dx, dy, cellSize);
    List<GridCollider> found = new ArrayList<>();
    Cells cells = cellsOf(region);
    if (cells.count() > slots.size()) {
      tryEach(slots, region, found);
    } else {
      IntConsumer collect = slot -> found.add(Objects.requireNonNull(slots.get(slot)));
      for (int y = cells.minY; y <= cells.maxY; y++) {
        for (int x = cells.minX; x <= cells.maxX; x++) {
          buckets.search(x, y, region, collect);
        }
      }
      tryEach(oversized, region, found);
    }
    sortDistinct(found);
    found.removeIf(collider -> !filter.test(collider));
    return found;
  }

  private static void tryEach(
      Iterable<? extends @Nullable GridCollider> colliders,
      EdgeBox region,
      List<GridCollider> found) {
    for (GridCollider collider : colliders) {
      // A huge collider's edges are rounded more coarsely than the search's own margin allows for.
      if (collider != null && region.touches(EdgeBox.around(collider.box(), 0, 0, 0))) {
        found.add(collider);
      }
    }
  }

  private void growIfCrowded() {
    if (buckets.isCrowded()) {
      buckets = new CellBuckets(2 * buckets.size());
      slots.stream().filter(Objects::nonNull).forEach(this::link);
    }
  }

  private void link(GridCollider collider) {
    EdgeBox edges = EdgeBox.of(collider.box());
    Cells cells = cellsOf(edges);
    if (cells.count() > MAX_CELLS) {
      oversized.add(collider);
      return;
    }
    for (int y = cells.minY; y <= cells.maxY; y++) {
      for (int x = cells.minX; x <= cells.maxX; x++) {
        buckets.add(x, y, collider.slot, edges);
      }
    }
  }

  private void unlink(GridCollider collider) {
    if (oversized.remove(collider)) {
      return;
    }
    Cells cells = cellsOf(EdgeBox.of(collider.box()));
    for (int y = cells.minY; y <= cells.maxY; y++) {
      for (int x = cells.minX; x <= cells.maxX; x++) {
        buckets.remove(x, y, collider.slot);
      }
    }
  }

  /** An upper edge on a grid line stays out of the next cell, so that a tile takes just one. */
  private Cells cellsOf(EdgeBox region) {
    int minX = cellIndex(Math.floor(region.minX() / cellSize));
    int minY = cellIndex(Math.floor(region.minY() / cellSize));
    int maxX = cellIndex(Math.ceil(region.maxX() / cellSize) - 1);
    int maxY = cellIndex(Math.ceil(region.maxY() / cellSize) - 1);
    return new Cells(minX, minY, Math.max(minX, maxX), Math.max(minY, maxY));
  }

  private static int cellIndex(double index) {
    return (int) Math.max(-MAX_CELL_INDEX, Math.min(index, MAX_CELL_INDEX));
  }

  /** A block of cells, both ends included. */
  private record Cells(int minX, int minY, int maxX, int maxY) {
    long count() {
      return ((long) maxX - minX + 1) * ((long) maxY - minY + 1);
    }
  }
}
