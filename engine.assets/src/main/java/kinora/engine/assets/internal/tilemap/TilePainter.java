package kinora.engine.assets.internal.tilemap;

import static kinora.engine.assets.internal.tilemap.CellGrid.floor;

import java.util.Arrays;
import java.util.Objects;
import kinora.engine.api.internal.image.Premultiplied;
import kinora.engine.api.scene.Batch;
import kinora.engine.api.shape.Rect;
import kinora.engine.assets.internal.figure.Figures;
import org.joml.Matrix3x2d;

/** Draws the visible cells of a tile map once, back to front. */
final class TilePainter {
  private final ChunkedTileMap map;
  private final CellGrid grid;
  private final Batch batch;
  private final long nanos;
  private final Matrix3x2d matrix = new Matrix3x2d();
  private final int firstColumn;
  private final int firstRow;
  private final int lastColumn;
  private final int lastRow;

  /** The stacked tiles that wait for their turn: each one's number, then its cell's x and y. */
  private long[] waiting = new long[0];

  private int waitingCount;

  TilePainter(ChunkedTileMap map, Batch batch, long nanos) {
    this.map = map;
    this.grid = map.grid();
    this.batch = batch;
    this.nanos = nanos;
    firstColumn = map.first().column();
    firstRow = map.first().row();
    lastColumn = firstColumn + map.columns() - 1;
    lastRow = firstRow + map.rows() - 1;
  }

  void paint() {
    // The range, right and down from the origin, of the bottom left corners whose tile may show.
    Rect view = batch.visible();
    double left = view.minX() - map.palette.reach.maxX() - grid.originX;
    double right = view.maxX() - map.palette.reach.minX() - grid.originX;
    double top = grid.originY - (view.maxY() - map.palette.reach.minY());
    double bottom = grid.originY - (view.minY() - map.palette.reach.maxY());
    if (grid.layout == CellGrid.Layout.DIAMONDS) {
      double x = 2 / grid.width;
      double y = 2 / grid.height;
      diagonals(
          floor(left * x + 1), floor(right * x + 1), floor(top * y - 2), floor(bottom * y - 2));
    } else if (grid.layout == CellGrid.Layout.SKEWED) {
      skewed(Rect.of(left, -bottom, right, -top));
    } else {
      rows(
          Math.max(firstColumn, floor(left / grid.stepX)),
          Math.min(lastColumn, floor(right / grid.stepX)),
          Math.max(firstRow, floor((top - grid.height) / grid.stepY)),
          Math.min(lastRow, floor((bottom - grid.height) / grid.stepY)));
    }
    drawWaiting();
  }

  /** Takes the box of the corners that may show, from the origin, and draws the cells around it. */
  private void skewed(Rect corners) {
    Rect flat = Figures.box(corners, grid.projection().invert());
    rows(
        Math.max(firstColumn, floor(flat.minX() / grid.width)),
        Math.min(lastColumn, floor(flat.maxX() / grid.width)),
        Math.max(firstRow, floor(-flat.maxY() / grid.height) - 1),
        Math.min(lastRow, floor(-flat.minY() / grid.height)));
  }

  private void rows(int fromColumn, int toColumn, int fromRow, int toRow) {
    int count = toColumn - fromColumn + 1;
    for (int i = 0; i <= toRow - fromRow; i++) {
      int row = map.style.upward() ? toRow - i : fromRow + i;
      if (map.cells.isBlank(row - firstRow)) {
        continue;
      }
      if (grid.layout == CellGrid.Layout.SHIFTED_COLUMNS) {
        int higher = grid.isShifted(fromColumn) ? 1 : 0;
        run(fromColumn + higher, row, 2, 0, (count + 1 - higher) / 2);
        run(fromColumn + 1 - higher, row, 2, 0, (count + higher) / 2);
      } else if (map.style.leftward()) {
        run(toColumn, row, -1, 0, count);
      } else {
        run(fromColumn, row, 1, 0, count);
      }
    }
  }

  /** Cells at one height have one sum of column and row; their difference gives the place in it. */
  private void diagonals(int minDifference, int maxDifference, int minSum, int maxSum) {
    int lastSum = Math.min(maxSum, lastColumn + lastRow);
    for (int sum = Math.max(minSum, firstColumn + firstRow); sum <= lastSum; sum++) {
      int from = Math.max(Math.max(firstColumn, sum - lastRow), (sum + minDifference) >> 1);
      int to = Math.min(Math.min(lastColumn, sum - firstRow), (sum + maxDifference) >> 1);
      run(from, sum - from, 1, -1, to - from + 1);
    }
  }

  /** Draws a straight line of cells, stepping over empty chunks whole. */
  private void run(int column, int row, int stepX, int stepY, int count) {
    for (int i = 0; i < count; i++) {
      int x = column + i * stepX - firstColumn;
      int y = row + i * stepY - firstRow;
      int[] chunk = map.cells.around(x, y);
      if (chunk == null) {
        i += Math.min(stepsInChunk(x, stepX), stepsInChunk(y, stepY));
      } else if (chunk[ChunkedGrid.index(x, y)] != 0) {
        drawCell(chunk[ChunkedGrid.index(x, y)], x, y);
      }
    }
  }

  private static int stepsInChunk(int at, int step) {
    return step == 0
        ? ChunkedGrid.SIDE
        : ((step > 0 ? ~at : at) & ChunkedGrid.MASK) / Math.abs(step);
  }

  private void drawCell(int code, int x, int y) {
    int number = map.fronts.get(x, y);
    if (number == 0) {
      draw(Objects.requireNonNull(map.palette.tile(code)), x, y, 0, 0, map.style.tint());
      return;
    }
    for (; number != 0; number = map.stacks.get(number).beneath()) {
      if (waitingCount == waiting.length) {
        waiting = Arrays.copyOf(waiting, 2 * waitingCount + 8);
      }
      waiting[waitingCount++] = (long) number << 32 | (long) x << 16 | y;
    }
    if (!map.stacks.overhangs) {
      drawWaiting();
    }
  }

  private void drawWaiting() {
    Arrays.sort(waiting, 0, waitingCount);
    for (int i = 0; i < waitingCount; i++) {
      TileStacks.Stacked each = map.stacks.get((int) (waiting[i] >>> 32));
      int x = (int) waiting[i] >>> 16;
      int y = (int) waiting[i] & 0xFFFF;
      int tint = Premultiplied.product(each.tint(), map.style.tint());
      draw(each.drawn(), x, y, each.dx(), each.dy(), tint);
    }
    waitingCount = 0;
  }

  private void draw(MapTile tile, int x, int y, double dx, double dy, int layerTint) {
    // JOML's own copy goes through Unsafe, about which newer JDKs print a warning.
    var m = tile.placement;
    matrix.set(m.m00(), m.m01(), m.m10(), m.m11(), m.m20(), m.m21());
    matrix.m20 += dx + grid.left(x + firstColumn, y + firstRow);
    matrix.m21 += dy + grid.bottom(x + firstColumn, y + firstRow);
    int tint = Premultiplied.product(~map.tints.get(x, y), layerTint);
    batch.sprite(tile.kind.artwork().at(nanos, true), matrix, tint);
  }
}
