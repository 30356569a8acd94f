package kinora.engine.core.internal.path;

import java.util.Arrays;

/** Dijkstra's search outward from some goals. One frontier is filled while the other answers. */
public final class Flood {
  private final CostField field;
  private final Lattice lattice;
  private Frontier shown;
  private Frontier filling;
  private int[] goals = new int[16];
  private int goalCount;
  private boolean searching;
  private long version;

  public Flood(CostField field) {
    this.field = field;
    lattice = field.lattice;
    shown = new Frontier(lattice.cells());
    filling = new Frontier(lattice.cells());
  }

  public void forgetGoals() {
    goalCount = 0;
  }

  /** Adds a goal, and asks for another search. */
  public void addGoal(int x, int y) {
    if (lattice.contains(x, y)) {
      if (goalCount == goals.length) {
        goals = Arrays.copyOf(goals, 2 * goalCount);
      }
      goals[goalCount++] = Lattice.pack(x, y);
    }
    version = -1;
  }

  /**
   * Returns whether the answers are up to date. A search that is under way ends before the next
   * begins, or one for a goal that moves would never end. A budget for a whole one need not wait.
   */
  public boolean advance(int budget) {
    if (version != field.version && (!searching || budget >= lattice.cells())) {
      begin();
    } else if (!searching) {
      return true;
    }
    for (int left = budget; left > 0 && !filling.isEmpty(); left--) {
      expand(filling.take());
    }
    searching = !filling.isEmpty();
    if (!searching) {
      Frontier full = filling;
      filling = shown;
      shown = full;
    }
    return !searching && version == field.version;
  }

  public double cost(int x, int y) {
    return hasReached(x, y) ? shown.costs[y * lattice.width + x] : CostField.BLOCKED;
  }

  public boolean hasReached(int x, int y) {
    return lattice.contains(x, y) && shown.hasReached(y * lattice.width + x);
  }

  /** Returns the cell after one that was reached, packed. */
  public int next(int x, int y) {
    return shown.sources[y * lattice.width + x];
  }

  private void begin() {
    version = field.version;
    filling.clear();
    for (int i = 0; i < goalCount; i++) {
      int cell = Lattice.row(goals[i]) * lattice.width + Lattice.column(goals[i]);
      if (field.costs[cell] != CostField.BLOCKED && filling.improves(cell, 0)) {
        filling.reach(cell, goals[i], 0, 0);
      }
    }
  }

  /** Reaches each cell that can step into this one. A blocked cell can, and none into it. */
  private void expand(int cell) {
    double entry = field.costs[cell];
    if (entry == CostField.BLOCKED) {
      return;
    }
    int y = cell / lattice.width;
    int x = cell - y * lattice.width;
    int first = lattice.firstStep(x, y);
    int exits = field.exits[cell];
    int uncut = lattice.steps == 8 ? 0xF | CostField.uncutDiagonals(exits) : 0xFF;
    for (int step = 0; step < lattice.steps; step++) {
      int fromX = x + lattice.stepX[first + step];
      int fromY = y + lattice.stepY[first + step];
      if ((uncut >> step & 1) != 0 && lattice.contains(fromX, fromY)) {
        int from = fromY * lattice.width + fromX;
        double cost = filling.costs[cell] + lattice.stepLength[step] * entry;
        if (filling.improves(from, cost)) {
          filling.reach(from, Lattice.pack(x, y), cost, cost);
        }
      }
    }
  }
}
