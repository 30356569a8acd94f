package kinora.engine.core.path;

import kinora.engine.api.internal.check.Require;
import kinora.engine.core.internal.path.Flood;
import kinora.engine.core.internal.path.Lattice;

/**
 * The next step from every cell toward the nearest of some goals, so that one search serves a whole
 * crowd. Its answers are those of the last search that ended, so the crowd walks on while another
 * is under way. As for a {@link PathSearch}, a blocked cell has a way out and is no goal.
 *
 * <p>It takes 56 bytes a cell when it is made. After that it allocates only to list more goals than
 * it has had. Not thread-safe.
 */
public final class FlowField {
  private final Flood flood;

  private FlowField(PathGrid grid) {
    flood = new Flood(grid.field);
  }

  /** Returns a field with no goal, in which no cell has a way. */
  public static FlowField on(PathGrid grid) {
    return new FlowField(grid);
  }

  /** Leads the field to one goal, at once. */
  public void leadTo(int x, int y) {
    start(x, y);
    finish();
  }

  /** Asks for a search from a goal, in place of the earlier ones. */
  public void start(int x, int y) {
    flood.forgetGoals();
    flood.addGoal(x, y);
  }

  /** Asks for the search again, with one more goal. */
  public void addGoal(int x, int y) {
    flood.addGoal(x, y);
  }

  /**
   * Goes on searching, and returns whether the field is up to date with its goals and the grid. If
   * they change during a search, that one ends first and another follows, so the field keeps up
   * with goals that move in every step.
   *
   * @param nodes the most cells to go on from, at least 1
   */
  public boolean advance(int nodes) {
    return flood.advance(Require.between("nodes", nodes, 1, Integer.MAX_VALUE));
  }

  /** Searches to the end. */
  public void finish() {
    advance(Integer.MAX_VALUE);
  }

  /** Returns whether a cell has a way to a goal. */
  public boolean hasWay(int x, int y) {
    return flood.hasReached(x, y);
  }

  /** Returns what the way from a cell costs, or {@link PathGrid#BLOCKED} if it has none. */
  public double cost(int x, int y) {
    return flood.cost(x, y);
  }

  /** Returns the column to step to from a cell: its own at a goal, or where there is no way. */
  public int nextX(int x, int y) {
    return hasWay(x, y) ? Lattice.column(flood.next(x, y)) : x;
  }

  /** Returns the row to step to from a cell: its own at a goal, or where there is no way. */
  public int nextY(int x, int y) {
    return hasWay(x, y) ? Lattice.row(flood.next(x, y)) : y;
  }
}
