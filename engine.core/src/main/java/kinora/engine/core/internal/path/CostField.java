package kinora.engine.core.internal.path;

import java.util.function.IntToDoubleFunction;

/** What it costs to enter each cell, and all that searches want known about that beforehand. */
public final class CostField {
  public static final double BLOCKED = Double.POSITIVE_INFINITY;

  /** No sum of costs overflows below this. */
  private static final double MAX_COST = 1e12;

  public final Lattice lattice;
  final double[] costs;

  /** A bit for each step that can be taken from a cell, blocked or not. */
  final byte[] exits;

  final OpenLines rows;
  final OpenLines columns;

  /** Counts changes. */
  long version;

  private int open;

  /** No open cell costs less than this, and {@link #cheapest} of them cost as much. */
  private double least = BLOCKED;

  private int cheapest;

  /** Takes each cell's cost by its index, row by row. */
  public CostField(Lattice lattice, IntToDoubleFunction cost) {
    this.lattice = lattice;
    costs = new double[lattice.cells()];
    exits = new byte[costs.length];
    rows = new OpenLines(lattice.width, lattice.height);
    columns = new OpenLines(lattice.height, lattice.width);
    for (int i = 0; i < costs.length; i++) {
      int x = i % lattice.width;
      int y = i / lattice.width;
      store(x, y, checked(x, y, cost.applyAsDouble(i)));
    }
    for (int i = 0; i < costs.length; i++) {
      findExits(i % lattice.width, i / lattice.width);
    }
  }

  public double cost(int x, int y) {
    return lattice.contains(x, y) ? costs[y * lattice.width + x] : BLOCKED;
  }

  public void set(int x, int y, double cost) {
    double old = cost(x, y);
    if (checked(x, y, cost) == old) {
      return;
    }
    version++;
    if (old != BLOCKED) {
      open--;
      cheapest -= old == least ? 1 : 0;
    }
    store(x, y, cost);
    for (int row = y - 1; row <= y + 1; row++) {
      for (int column = x - 1; column <= x + 1; column++) {
        if (lattice.contains(column, row)) {
          findExits(column, row);
        }
      }
    }
  }

  /** Returns the least cost of an open cell. */
  double least() {
    if (cheapest == 0) {
      least = BLOCKED;
      for (double cost : costs) {
        countIfCheapest(cost);
      }
    }
    return least;
  }

  /** Returns whether all open cells cost the same. */
  boolean isUniform() {
    return least() == BLOCKED || cheapest == open;
  }

  private void store(int x, int y, double cost) {
    costs[y * lattice.width + x] = cost;
    rows.set(x, y, cost != BLOCKED);
    columns.set(y, x, cost != BLOCKED);
    open += cost != BLOCKED ? 1 : 0;
    countIfCheapest(cost);
  }

  private void countIfCheapest(double cost) {
    if (cost <= least && cost != BLOCKED) {
      cheapest = cost < least ? 1 : cheapest + 1;
      least = cost;
    }
  }

  private void findExits(int x, int y) {
    int first = lattice.firstStep(x, y);
    int bits = 0;
    for (int step = 0; step < lattice.steps; step++) {
      if (rows.isOpen(x + lattice.stepX[first + step], y + lattice.stepY[first + step])) {
        bits |= 1 << step;
      }
    }
    int allowed = lattice.steps == 8 ? 0xF | uncutDiagonals(bits) : 0xFF;
    exits[y * lattice.width + x] = (byte) (bits & allowed);
  }

  /** Returns the bits of the diagonals that lie between two of some straight steps. */
  static int uncutDiagonals(int steps) {
    int straight = steps & 0xF;
    return (straight & (straight >> 1 | straight << 3)) << 4;
  }

  private static double checked(int x, int y, double cost) {
    if (!(cost > 0 && (cost <= MAX_COST || cost == BLOCKED))) {
      throw new IllegalArgumentException(
          "the cost of cell ("
              + x
              + ", "
              + y
              + ") must be above 0 and up to 1e12, or PathGrid.BLOCKED, but is "
              + cost);
    }
    return cost;
  }
}
