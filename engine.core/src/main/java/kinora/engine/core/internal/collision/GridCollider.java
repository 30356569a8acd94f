package kinora.engine.core.internal.collision;

import java.util.List;
import java.util.Optional;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Rect;
import kinora.engine.core.collision.Aabb;
import kinora.engine.core.collision.Collider;
import kinora.engine.core.collision.ColliderSource;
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

  /** What it was added as, unless that was an upright box. */
  private final @Nullable Outline outline;

  private final @Nullable ColliderSource source;

  /** Found on first use. Any thread finds the same, and the list is immutable. */
  private @Nullable List<ConvexPart> parts;

  /** A figure that is no upright box, with its box and parts where it was added. */
  record Outline(Figure figure, Aabb box, List<ConvexPart> parts) {
    Outline(Figure figure) {
      this(figure, FigureParts.of(figure));
    }

    private Outline(Figure figure, List<ConvexPart> parts) {
      this(figure, Aabb.of(figure.boundingBox()), List.copyOf(parts));
    }
  }

  GridCollider(
      long id,
      Kind kind,
      int slot,
      Aabb box,
      @Nullable Rect rect,
      @Nullable Outline outline,
      @Nullable ColliderSource source) {
    this.outline = outline;
    this.source = source;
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

  @Override
  public Figure shape() {
    if (outline == null) {
      return rect();
    }
    return box.equals(outline.box)
        ? outline.figure
        : outline.figure.translated(
            CollisionAxis.X.offset(box, outline.box), CollisionAxis.Y.offset(box, outline.box));
  }

  @Override
  public <T extends ColliderSource> Optional<T> source(Class<T> type) {
    return type.isInstance(source) ? Optional.of(type.cast(source)) : Optional.empty();
  }

  boolean isBox() {
    return outline == null;
  }

  List<ConvexPart> parts() {
    List<ConvexPart> known = parts;
    if (known == null) {
      known = outline == null ? List.of(ConvexPart.of(rect())) : moved(outline);
      parts = known;
    }
    return known;
  }

  private List<ConvexPart> moved(Outline from) {
    double dx = CollisionAxis.X.offset(box, from.box);
    double dy = CollisionAxis.Y.offset(box, from.box);
    return dx == 0 && dy == 0
        ? from.parts
        : List.copyOf(from.parts.stream().map(part -> part.translated(dx, dy)).toList());
  }

  /** Returns whether a region that meets its box also meets its shape. */
  public boolean fills(Aabb region) {
    return isBox()
        || parts().stream().anyMatch(part -> Clearance.of(this, part, region).overlaps(0, 0));
  }

  /** Refuses a box that would stretch a figure. */
  void checkFits(Aabb target) {
    if (outline == null) {
      return;
    }
    for (CollisionAxis axis : CollisionAxis.values()) {
      double change = Math.abs(axis.half(target) - axis.half(outline.box));
      if (change > 1e4 * Obstacles.slack(target, outline.box, axis)) {
        throw new IllegalArgumentException(
            this + " is no box and cannot take the size of " + target + "; add a new collider");
      }
    }
  }

  void place(Aabb box, @Nullable Rect rect) {
    parts = null;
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
