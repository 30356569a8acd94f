package kinora.engine.core.internal.path;

/**
 * Jump point search (Harabor and Grastien), for eight neighbours that all cost the same. Of the
 * many equal ways it follows only those that go diagonally first, and puts a cell in the frontier
 * only where such a way must turn.
 */
final class JumpPoints {
  /** A diagonal goes into the frontier after this many cells, which bounds the work for a node. */
  private static final int LONGEST_DIAGONAL = 32;

  private final CostField field;
  private final Lattice lattice;
  private final Frontier frontier;
  private int goalX;
  private int goalY;

  JumpPoints(CostField field, Frontier frontier) {
    this.field = field;
    this.frontier = frontier;
    lattice = field.lattice;
  }

  void aim(int x, int y) {
    goalX = x;
    goalY = y;
  }

  /** Reaches the turning points that follow a cell. Costs are lengths. */
  void expand(int x, int y, int cell) {
    int source = frontier.sources[cell];
    int awayX = x - Lattice.column(source);
    int awayY = y - Lattice.row(source);
    // A jump is diagonal and then straight, so it arrives along its longer side.
    int dx = Math.abs(awayX) >= Math.abs(awayY) ? Integer.signum(awayX) : 0;
    int dy = Math.abs(awayY) >= Math.abs(awayX) ? Integer.signum(awayY) : 0;
    int from = Lattice.pack(x, y);
    double cost = frontier.costs[cell];
    for (int ways = onward(x, y, dx, dy) & field.exits[cell]; ways != 0; ways &= ways - 1) {
      int step = Integer.numberOfTrailingZeros(ways);
      if (step >= 4) {
        diagonal(x, y, step, from, cost);
      } else if (lattice.stepX[step] != 0) {
        across(x, y, lattice.stepX[step], from, cost);
      } else {
        down(x, y, lattice.stepY[step], from, cost);
      }
    }
  }

  /** Returns the steps that are worth taking after one in a direction. */
  private int onward(int x, int y, int dx, int dy) {
    if (dx == 0 && dy == 0) {
      return 0xFF;
    } else if (dx != 0 && dy != 0) {
      int step = dy > 0 ? (dx > 0 ? 0 : 1) : (dx < 0 ? 2 : 3);
      return 0x10 << step | 1 << step | 1 << ((step + 1) & 3);
    }
    int step = dx != 0 ? 1 - dx : 2 - dy;
    int ways = 1 << step;
    if (!field.rows.isOpen(x - dx - dy, y - dy + dx)) {
      ways |= 1 << ((step + 1) & 3) | 0x10 << step;
    }
    if (!field.rows.isOpen(x - dx + dy, y - dy - dx)) {
      ways |= 0x11 << ((step + 3) & 3);
    }
    return ways;
  }

  private void diagonal(int startX, int startY, int step, int from, double startCost) {
    int dx = lattice.stepX[step];
    int dy = lattice.stepY[step];
    for (int i = 1; ; i++) {
      int x = startX + i * dx;
      int y = startY + i * dy;
      double cost = startCost + i * Lattice.DIAGONAL;
      if (i == LONGEST_DIAGONAL || x == goalX || y == goalY) {
        reach(x, y, from, cost);
        return;
      }
      across(x, y, dx, from, cost);
      down(x, y, dy, from, cost);
      if ((field.exits[y * lattice.width + x] >> step & 1) == 0) {
        return;
      }
    }
  }

  private void across(int x, int y, int dx, int from, double cost) {
    int stop = run(field.rows, x, y, dx, y == goalY ? goalX : x);
    if (stop >= 0) {
      reach(stop, y, from, cost + Math.abs(stop - x));
    }
  }

  private void down(int x, int y, int dy, int from, double cost) {
    int stop = run(field.columns, y, x, dy, x == goalX ? goalY : y);
    if (stop >= 0) {
      reach(x, stop, from, cost + Math.abs(stop - y));
    }
  }

  /** Returns where a run along a line meets the goal or a turning point, or -1 if a wall. */
  private static int run(OpenLines lines, int place, int line, int direction, int goal) {
    int stop = direction > 0 ? lines.stopAbove(place, line) : lines.stopBelow(place, line);
    if ((goal - place) * direction > 0 && (stop - goal) * direction >= 0) {
      return goal;
    }
    return lines.isOpen(stop, line) ? stop : -1;
  }

  private void reach(int x, int y, int from, double cost) {
    int cell = y * lattice.width + x;
    if (frontier.improves(cell, cost)) {
      frontier.reach(cell, from, cost, cost + lattice.distance(x, y, goalX, goalY));
    }
  }
}
