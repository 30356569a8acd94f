package kinora.engine.core.internal.collision;

import kinora.engine.api.shape.Rect;
import kinora.engine.core.collision.Aabb;
import kinora.engine.core.collision.Collider;
import org.jspecify.annotations.Nullable;

/** A collider, with its slot in the grid and the places that it has just had. */
public final class GridCollider implements Collider {
  private final long id;
  private final Kind kind;

  /** Where the grid keeps this collider. Another may take the slot once it is removed. */
  final int slot;

  private Aabb box;

  /** What the box was made from, if it was. A box has its edges only to within rounding. */
  private @Nullable Rect rect;

  /** Where it was before it was last placed, and before that. */
  private Aabb previous;

  private Aabb earlier;

  GridCollider(long id, Kind kind, int slot, Aabb box, @Nullable Rect rect) {
    this.id = id;
    this.kind = kind;
    this.slot = slot;
    this.box = box;
    this.rect = rect;
    previous = box;
    earlier = box;
  }

  @Override
  public long id() {
    return id;
  }

  @Override
  public Kind kind() {
    return kind;
  }

  @Override
  public Aabb box() {
    return box;
  }

  @Override
  public Rect rect() {
    return rect != null ? rect : box.rect();
  }

  void place(Aabb box, @Nullable Rect rect) {
    earlier = previous;
    previous = this.box;
    this.box = box;
    this.rect = rect;
  }

  /** Returns how far a face moved outwards when last placed, or 0 if that was a lone jump. */
  double advance(CollisionAxis axis, double side) {
    double before = axis.face(previous, side);
    boolean travels = axis.depth(previous, box) >= 0 || before > axis.face(earlier, side);
    return travels ? axis.face(box, side) - before : 0;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return this == other;
  }

  /** Returns a hash of the id, so that a hash map of colliders has the same order in every run. */
  @Override
  public int hashCode() {
    return Long.hashCode(id);
  }

  @Override
  public String toString() {
    return "collider " + id + " (" + kind + ", " + box + ")";
  }
}
