package kinora.engine.core.internal.path;

import kinora.engine.api.internal.check.Require;
import kinora.engine.core.grid.Grid2;
import kinora.engine.core.path.Neighbors;

/**
 * The cells of a rectangle and the steps between them. A cell has its column and row, (x, y), and
 * axial coordinates, (u, v), in which a step is the same from every cell. For squares they agree.
 */
public final class Lattice {
  public static final int MAX_CELLS = 1 << 24;

  static final double DIAGONAL = Math.sqrt(2);

  /** Steps 0 to 3 are straight. Step 4 + i lies between i and the next. */
  private static final int[] SQUARE_U = {1, 0, -1, 0, 1, -1, -1, 1};

  private static final int[] SQUARE_V = {0, 1, 0, -1, 1, 1, -1, -1};
  private static final int[] HEXAGON_U = {1, 0, -1, -1, 0, 1};
  private static final int[] HEXAGON_V = {0, 1, 1, 0, -1, -1};

  public final int width;
  public final int height;
  public final Neighbors neighbors;
  final int steps;
  final int[] stepU;
  final int[] stepV;

  /** Each step's change of column and row, from {@link #firstStep} on. */
  final int[] stepX = new int[16];

  final int[] stepY = new int[16];
  final int[] stepIndex = new int[16];
  final double[] stepLength = new double[16];

  /** By the cell's line and then the row and column that a way came from. */
  private final int[] onward = new int[2 * 9];

  /** 1 where rows, or columns, are shifted. */
  private final int byRows;

  private final int byColumns;
  private final int even;

  public Lattice(int width, int height, Neighbors neighbors) {
    this.width = Require.between("width", width, 0, Grid2.MAX_SIDE);
    this.height = Require.between("height", height, 0, Grid2.MAX_SIDE);
    Require.between("width times height", (long) width * height, 0, MAX_CELLS);
    this.neighbors = neighbors;
    steps =
        switch (neighbors) {
          case FOUR -> 4;
          case EIGHT -> 8;
          default -> 6;
        };
    byRows = neighbors == Neighbors.SIX_ODD_ROWS || neighbors == Neighbors.SIX_EVEN_ROWS ? 1 : 0;
    byColumns = steps == 6 ? 1 - byRows : 0;
    even = neighbors == Neighbors.SIX_EVEN_ROWS || neighbors == Neighbors.SIX_EVEN_COLUMNS ? 1 : 0;
    stepU = steps == 6 ? HEXAGON_U : SQUARE_U;
    stepV = steps == 6 ? HEXAGON_V : SQUARE_V;
    for (int line = 0; line < 2; line++) {
      for (int step = 0; step < steps; step++) {
        int u = u(line, line) + stepU[step];
        int v = v(line, line) + stepV[step];
        stepX[8 * line + step] = x(u, v) - line;
        stepY[8 * line + step] = y(u, v) - line;
        stepIndex[8 * line + step] = stepY[8 * line + step] * width + stepX[8 * line + step];
        stepLength[8 * line + step] = steps == 8 && step >= 4 ? DIAGONAL : 1;
        for (int from = 0; from < 9; from++) {
          double gap = distance(line + from % 3 - 1, line + from / 3 - 1, x(u, v), y(u, v));
          onward[9 * line + from] |= from == 4 || gap > 1 ? 1 << step : 0;
        }
      }
    }
  }

  /** Returns a cell as one number. */
  static int pack(int x, int y) {
    return y << 16 | x;
  }

  public static int column(int cell) {
    return cell & 0xFFFF;
  }

  public static int row(int cell) {
    return cell >>> 16;
  }

  public boolean contains(int x, int y) {
    return x >= 0 && x < width && y >= 0 && y < height;
  }

  int cells() {
    return width * height;
  }

  /** Returns where a cell's steps start in the tables, which for hexagons depends on its line. */
  int firstStep(int x, int y) {
    return ((y & byRows) | (x & byColumns)) << 3;
  }

  /**
   * Returns a bit for each step that may be worth taking from a cell, given the packed one before
   * it. That one has a way of its own to the others, which is no longer.
   */
  int onwardSteps(int x, int y, int source) {
    return onward[9 * (firstStep(x, y) >> 3) + 3 * (row(source) - y) + column(source) - x + 4];
  }

  int u(int x, int y) {
    return x - byRows * ((y + even) >> 1);
  }

  int v(int x, int y) {
    return y - byColumns * ((x + even) >> 1);
  }

  int x(int u, int v) {
    return u + byRows * ((v + even) >> 1);
  }

  int y(int u, int v) {
    return v + byColumns * ((u + even) >> 1);
  }

  /** Returns the length of the shortest way between two cells where nothing is blocked. */
  double distance(int x0, int y0, int x1, int y1) {
    if (steps == 6) {
      int du = u(x1, y1) - u(x0, y0);
      int dv = v(x1, y1) - v(x0, y0);
      return (Math.abs(du) + Math.abs(dv) + Math.abs(du + dv)) >> 1;
    }
    int dx = Math.abs(x1 - x0);
    int dy = Math.abs(y1 - y0);
    int straight = Math.abs(dx - dy);
    return steps == 4 ? dx + dy : straight + DIAGONAL * ((dx + dy - straight) >> 1);
  }
}
