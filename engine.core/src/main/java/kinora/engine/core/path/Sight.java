package kinora.engine.core.path;

import java.util.Objects;
import kinora.engine.core.internal.path.Lattice;
import kinora.engine.core.internal.path.ShadowCaster;

/**
 * Lines of sight on a grid, and the field of view from one cell. A cell sees another when the line
 * between their centres is clear, so seeing is always mutual. The line may graze a corner, and so
 * passes between two opaque squares that touch only there. Not thread-safe.
 */
public final class Sight {
  /** Says which cells hide what lies behind them. */
  @FunctionalInterface
  public interface Opacity {
    /** Answers for column {@code x} of row {@code y}, which is inside the grid. */
    boolean isOpaque(int x, int y);
  }

  private final ShadowCaster caster;

  private Sight(Lattice lattice, Opacity opacity) {
    caster = new ShadowCaster(lattice, Objects.requireNonNull(opacity, "opacity"));
  }

  /**
   * Returns sight across a rectangle of cells, within the limits of a {@link PathGrid}. The opacity
   * is asked afresh at each look. Four and eight neighbours see alike.
   */
  public static Sight of(int width, int height, Neighbors neighbors, Opacity opacity) {
    return new Sight(new Lattice(width, height, neighbors), opacity);
  }

  /** Returns sight across a grid whose blocked cells are the opaque ones. */
  public static Sight on(PathGrid grid) {
    return new Sight(grid.field.lattice, grid::isBlocked);
  }

  /** Returns whether two cells are in the grid, with no opaque one between them. */
  public boolean hasLineOfSight(int fromX, int fromY, int toX, int toY) {
    return caster.isClearBetween(fromX, fromY, toX, toY);
  }

  /**
   * Finds the field of view from a cell, in place of the last. It holds each cell within the radius
   * that has a line of sight, and each opaque one of which any part shows, so walls have no gaps.
   *
   * @param radius in cells: a distance between the centres of squares, or a number of steps between
   *     hexagons. It may be infinite.
   */
  public void lookFrom(int x, int y, double radius) {
    if (!(radius >= 0)) {
      throw new IllegalArgumentException("radius must be 0 or more, but is " + radius);
    }
    caster.lookFrom(x, y, radius);
  }

  /** Returns whether a cell is in the field of view. */
  public boolean isVisible(int x, int y) {
    return caster.isVisible(x, y);
  }

  /** Returns the number of cells in the field of view. */
  public int size() {
    return caster.size();
  }

  /** Returns the column of one of the visible cells. Cell 0 is the eye's. */
  public int x(int index) {
    return Lattice.column(caster.cell(index));
  }

  /** Returns the row of one of the visible cells. */
  public int y(int index) {
    return Lattice.row(caster.cell(index));
  }
}
