package kinora.engine.core.internal.path;

import java.util.Objects;
import kinora.engine.core.path.Neighbors;

/** A* from one cell to another, which can stop and go on. It jumps wherever the grid allows. */
public final class RouteFinder {
  private final CostField field;
  private final Lattice lattice;
  private final Frontier frontier;
  private final JumpPoints jumps;
  private int startX;
  private int startY;
  private int goalX;
  private int goalY;
  private long version;
  private double least;
  private boolean jumping;
  private boolean searching;
  private int size;
  private double cost = CostField.BLOCKED;

  public RouteFinder(CostField field) {
    this.field = field;
    lattice = field.lattice;
    frontier = new Frontier(lattice.cells());
    jumps = new JumpPoints(field, frontier);
  }

  public void start(int fromX, int fromY, int toX, int toY) {
    startX = fromX;
    startY = fromY;
    goalX = toX;
    goalY = toY;
    version = field.version;
    size = 0;
    cost = CostField.BLOCKED;
    searching = lattice.contains(fromX, fromY) && field.cost(toX, toY) != CostField.BLOCKED;
    if (searching) {
      least = field.least();
      jumping = lattice.neighbors == Neighbors.EIGHT && field.isUniform();
      jumps.aim(toX, toY);
      frontier.clear();
      frontier.reach(fromY * lattice.width + fromX, Lattice.pack(fromX, fromY), 0, 0);
    }
  }

  public void advance(int budget) {
    if (searching && version != field.version) {
      start(startX, startY, goalX, goalY);
    }
    int goal = goalY * lattice.width + goalX;
    for (int left = budget; searching && left > 0; left--) {
      int cell = frontier.take();
      int y = cell / lattice.width;
      int x = cell - y * lattice.width;
      if (cell == goal) {
        retrace();
        cost = frontier.costs[goal] * (jumping ? least : 1);
      } else if (jumping) {
        jumps.expand(x, y, cell);
      } else {
        expand(x, y, cell);
      }
      searching = cell != goal && !frontier.isEmpty();
    }
  }

  public boolean isSearching() {
    return searching;
  }

  public int size() {
    return size;
  }

  public double cost() {
    return cost;
  }

  /** Returns a cell of the route, packed. */
  public int cell(int index) {
    return frontier.heap[size - 1 - Objects.checkIndex(index, size)];
  }

  private void expand(int x, int y, int cell) {
    int first = lattice.firstStep(x, y);
    double here = frontier.costs[cell];
    // Which neighbours gain cannot be predicted, so they are first found with no branch.
    int gains = 0;
    int onward = lattice.onwardSteps(x, y, frontier.sources[cell]);
    for (int exits = field.exits[cell] & onward; exits != 0; exits &= exits - 1) {
      int way = Integer.numberOfTrailingZeros(exits);
      int to = cell + lattice.stepIndex[first + way];
      gains |= frontier.gain(to, here + lattice.stepLength[first + way] * field.costs[to]) << way;
    }
    for (; gains != 0; gains &= gains - 1) {
      int step = first + Integer.numberOfTrailingZeros(gains);
      int toX = x + lattice.stepX[step];
      int toY = y + lattice.stepY[step];
      int to = toY * lattice.width + toX;
      double there = here + lattice.stepLength[step] * field.costs[to];
      double estimate = there + least * lattice.distance(toX, toY, goalX, goalY);
      frontier.reach(to, Lattice.pack(x, y), there, estimate);
    }
  }

  /** Writes the route from its end over the heap, which is done with. */
  private void retrace() {
    int[] route = frontier.heap;
    int x = goalX;
    int y = goalY;
    while (x != startX || y != startY) {
      int source = frontier.sources[y * lattice.width + x];
      int dx = Lattice.column(source) - x;
      int dy = Lattice.row(source) - y;
      int diagonal = Math.min(Math.abs(dx), Math.abs(dy));
      for (int left = Math.max(Math.abs(dx), Math.abs(dy)); left > 0; left--) {
        route[size++] = Lattice.pack(x, y);
        x += left <= diagonal || Math.abs(dx) > diagonal ? Integer.signum(dx) : 0;
        y += left <= diagonal || Math.abs(dy) > diagonal ? Integer.signum(dy) : 0;
      }
    }
    route[size++] = Lattice.pack(x, y);
  }
}
