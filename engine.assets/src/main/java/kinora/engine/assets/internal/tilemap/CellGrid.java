package kinora.engine.assets.internal.tilemap;

import java.util.List;
import kinora.engine.api.internal.check.Require;
import kinora.engine.api.shape.Figure;
import kinora.engine.api.shape.Point;
import kinora.engine.api.shape.Polygon;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.figure.Figures;
import kinora.engine.assets.map.Cell;
import kinora.engine.assets.map.TileGrid;
import org.joml.Matrix3x2d;

/** A grid of any layout, with the measures that reading and drawing a map need. */
public final class CellGrid implements TileGrid {

  public enum Layout {
    SQUARES,
    SKEWED,
    DIAMONDS,
    SHIFTED_ROWS,
    SHIFTED_COLUMNS
  }

  public final Layout layout;
  public final double width;
  public final double height;
  public final double originX;
  public final double originY;

  /** The distance between columns and between rows, of the grids that are not isometric. */
  final double stepX;

  final double stepY;
  private final double side;
  private final int shiftedParity;

  /** In an oblique grid, how much further right each row lies, and how much lower each column. */
  private final Point skew;

  private CellGrid(
      Layout layout,
      double width,
      double height,
      double side,
      int parity,
      Point origin,
      Point skew) {
    this.skew = skew;
    this.layout = layout;
    this.width = Require.positive("cell width", width);
    this.height = Require.positive("cell height", height);
    this.side = side;
    this.shiftedParity = parity;
    this.originX = origin.x();
    this.originY = origin.y();
    this.stepX = layout == Layout.SHIFTED_COLUMNS ? (width + side) / 2 : width;
    this.stepY = layout == Layout.SHIFTED_ROWS ? (height + side) / 2 : height;
  }

  public static CellGrid orthogonal(double cellWidth, double cellHeight) {
    return oblique(cellWidth, cellHeight, 0, 0);
  }

  public static CellGrid isometric(double cellWidth, double cellHeight) {
    return new CellGrid(Layout.DIAMONDS, cellWidth, cellHeight, 0, 0, Point.ORIGIN, Point.ORIGIN);
  }

  public static CellGrid hexagonal(
      double cellWidth, double cellHeight, double side, Stagger stagger) {
    Require.nonNegative("a hexagon's side", side);
    boolean rows = stagger == Stagger.ODD_ROWS || stagger == Stagger.EVEN_ROWS;
    int parity = stagger == Stagger.ODD_ROWS || stagger == Stagger.ODD_COLUMNS ? 1 : 0;
    Layout layout = rows ? Layout.SHIFTED_ROWS : Layout.SHIFTED_COLUMNS;
    return new CellGrid(layout, cellWidth, cellHeight, side, parity, Point.ORIGIN, Point.ORIGIN);
  }

  /** Returns a grid of parallelograms, which must have an area. */
  public static CellGrid oblique(double cellWidth, double cellHeight, double right, double down) {
    Layout layout = right == 0 && down == 0 ? Layout.SQUARES : Layout.SKEWED;
    return new CellGrid(layout, cellWidth, cellHeight, 0, 0, Point.ORIGIN, Point.at(right, down));
  }

  @Override
  public CellGrid translated(double dx, double dy) {
    return new CellGrid(
        layout, width, height, side, shiftedParity, Point.at(originX + dx, originY + dy), skew);
  }

  /**
   * Returns the matrix that lays Tiled's objects on this grid, with y up and from the origin. An
   * isometric map measures along its two axes, in units of the cell's height.
   */
  public Matrix3x2d projection() {
    double across = width / height / 2;
    return switch (layout) {
      case DIAMONDS -> new Matrix3x2d(across, -0.5, across, 0.5, 0, 0);
      case SKEWED -> new Matrix3x2d(1, -skew.y() / width, -skew.x() / height, 1, 0, 0);
      default -> new Matrix3x2d();
    };
  }

  @Override
  public double cellWidth() {
    return width;
  }

  @Override
  public double cellHeight() {
    return height;
  }

  @Override
  public Point center(int column, int row) {
    return Point.at(
        left(column, row) + (width - skew.x()) / 2, bottom(column, row) + (height - skew.y()) / 2);
  }

  @Override
  public Figure shape(int column, int row) {
    if (layout == Layout.SQUARES) {
      return box(column, row);
    }
    Point c = center(column, row);
    double x = width / 2;
    double y = height / 2;
    double s = side / 2;
    double[] offsets;
    if (layout == Layout.SKEWED) {
      offsets =
          new double[] {x + skew.x() / 2, -y - skew.y() / 2, x - skew.x() / 2, y - skew.y() / 2};
    } else if (side == 0) {
      offsets = new double[] {x, 0, 0, y};
    } else if (layout == Layout.SHIFTED_ROWS) {
      offsets = new double[] {x, s, 0, y, -x, s};
    } else {
      offsets = new double[] {x, 0, s, y, -s, y};
    }
    // The second half of the corners is opposite the first.
    Point[] corners = new Point[offsets.length];
    for (int i = 0, half = offsets.length / 2; i < half; i++) {
      corners[i] = c.translated(offsets[2 * i], offsets[2 * i + 1]);
      corners[half + i] = c.translated(-offsets[2 * i], -offsets[2 * i + 1]);
    }
    return Polygon.of(List.of(corners));
  }

  @Override
  public Cell cellAt(Point point) {
    double x = (point.x() - originX) / stepX;
    double y = (originY - point.y()) / stepY;
    return switch (layout) {
      case SQUARES -> new Cell(floor(x), floor(y));
      case SKEWED -> {
        double a = skew.x() / width;
        double b = skew.y() / height;
        yield new Cell(floor((x - a * y) / (1 - a * b)), floor((y - b * x) / (1 - a * b)));
      }
      case DIAMONDS -> new Cell(floor(y + x), floor(y - x));
      case SHIFTED_ROWS -> {
        int row = floor(y);
        Cell lower = new Cell(floor(x - (isShifted(row) ? 0.5 : 0)), row);
        // The top of each band is shared with the points of the row above.
        double slope =
            Math.abs(point.x() - center(lower.column(), row).x()) / width * (height - side);
        yield (y - row) * stepY >= slope
            ? lower
            : new Cell(floor(x - (isShifted(row) ? 0 : 0.5)), row - 1);
      }
      case SHIFTED_COLUMNS -> {
        int column = floor(x);
        Cell right = new Cell(column, floor(y - (isShifted(column) ? 0.5 : 0)));
        double slope =
            Math.abs(point.y() - center(column, right.row()).y()) / height * (width - side);
        yield (x - column) * stepX >= slope
            ? right
            : new Cell(column - 1, floor(y - (isShifted(column) ? 0 : 0.5)));
      }
    };
  }

  /** Rounds down, and keeps far values clear of overflow in later sums. */
  public static int floor(double value) {
    return (int) Math.max(-5e8, Math.min(5e8, Math.floor(value)));
  }

  boolean isShifted(int line) {
    return (line & 1) == shiftedParity;
  }

  double left(int column, int row) {
    if (layout == Layout.SKEWED) {
      return originX + column * width + (row + 1.0) * skew.x();
    }
    if (layout == Layout.DIAMONDS) {
      return originX + (column - (double) row - 1) * width / 2;
    }
    return originX
        + column * stepX
        + (layout == Layout.SHIFTED_ROWS && isShifted(row) ? width / 2 : 0);
  }

  double bottom(int column, int row) {
    if (layout == Layout.SKEWED) {
      return originY - (row + 1.0) * height - column * skew.y();
    }
    if (layout == Layout.DIAMONDS) {
      return originY - (column + (double) row + 2) * height / 2;
    }
    double shift = layout == Layout.SHIFTED_COLUMNS && isShifted(column) ? height / 2 : 0;
    return originY - row * stepY - height - shift;
  }

  Rect box(int column, int row) {
    if (layout == Layout.SKEWED) {
      return shape(column, row).boundingBox();
    }
    double left = left(column, row);
    double bottom = bottom(column, row);
    return Rect.of(left, bottom, left + width, bottom + height);
  }

  /** Returns the box around a block of cells, which its corners and their neighbours reach. */
  public Rect bounds(int column, int row, int columns, int rows) {
    Rect bounds = box(column, row);
    for (int across : new int[] {0, Math.min(1, columns - 1), columns - 1}) {
      for (int down : new int[] {0, Math.min(1, rows - 1), rows - 1}) {
        bounds = Figures.union(bounds, box(column + across, row + down));
      }
    }
    return bounds;
  }
}
