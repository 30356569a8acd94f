package kinora.engine.core.collision;

import org.jspecify.annotations.Nullable;

/**
 * A box in a {@link CollisionWorld}. It is equal only to itself, so it can key a map to the game's
 * own objects, and after its removal it never stands for another.
 */
public final class Collider {
  /** What a collider does to a moving body. */
  public enum Kind {
    /** Blocks from every side. */
    SOLID,
    /** Blocks only a body that falls onto its top from no deeper than the skin. */
    ONE_WAY,
    /** Never blocks, and is reported when a body overlaps it or passes through. */
    SENSOR
  }

  private final long id;
  private final Kind kind;

  /** Where the broadphase keeps this collider. Another may take the slot once it is removed. */
  final int slot;

  private Aabb box;

  /** Where it was before it was last placed, and before that. */
  private Aabb previous;

  private Aabb earlier;

  Collider(long id, Kind kind, int slot, Aabb box) {
    this.id = id;
    this.kind = kind;
    this.slot = slot;
    this.box = box;
    previous = box;
    earlier = box;
  }

  /** Returns how many colliders its world had been given before this one. */
  public long id() {
    return id;
  }

  /** Returns what this collider does to a moving body. */
  public Kind kind() {
    return kind;
  }

  /** Returns where this collider is now, or was when it was removed. */
  public Aabb box() {
    return box;
  }

  void setBox(Aabb box) {
    earlier = previous;
    previous = this.box;
    this.box = box;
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
