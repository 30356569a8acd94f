package kinora.backend.gpu.internal.plan;

import java.util.Arrays;
import kinora.engine.api.backend.Outline;

/**
 * Cuts an outline into tiles, each with the edges that cross it, for the fragment shader to
 * integrate. The edges left of a tile count the same all along a row of its pixels, so they are
 * summed here into one number a row. Tiles that no edge crosses merge into spans.
 */
final class Tiler {
  /** The pixels along a tile's side, which {@code quad.frag} knows too. */
  private static final int TILE = 16;

  private static final int NONE = -1;
  private static final float UNSEEN = 1f / 1024;

  private final Quads quads;
  private final IntList tiles;
  private final float[] rows = new float[TILE];

  // Each tile has a linked list of pieces: the parts of edges in its band, from the tile's corner.
  private int[] firstPiece = new int[64];
  private int[] nextPiece = new int[64];
  private boolean[] endsInTile = new boolean[64];
  private float[] pieces = new float[4 * 64];
  private int pieceCount;
  private int columns;

  private int head;
  private int color;
  private int firstWord;
  private int secondWord;

  Tiler(Quads quads) {
    this.quads = quads;
    tiles = quads.tiles;
  }

  /** Adds the quads of an outline, which all take the given head, colour and last two words. */
  void add(Outline outline, int quadHead, int quadColor, int first, int second) {
    head = outline.isEvenOdd() ? quadHead | Quads.EVEN_ODD : quadHead;
    color = quadColor;
    firstWord = first;
    secondWord = second;
    int left = outline.left();
    int top = outline.top();
    int bands = (outline.bottom() - top + TILE - 1) / TILE;
    columns = (outline.right() - left + TILE - 1) / TILE;
    if (firstPiece.length < bands * columns) {
      firstPiece = new int[2 * bands * columns];
    }
    Arrays.fill(firstPiece, 0, bands * columns, NONE);
    pieceCount = 0;
    float[] points = outline.points();
    for (int contour = 0; contour < outline.contours(); contour++) {
      int end = outline.offset(contour + 1) - 2;
      for (int i = outline.offset(contour); i < end; i += 2) {
        float x = points[i] - left;
        float y = points[i + 1] - top;
        bin(x, y, points[i + 2] - left, points[i + 3] - top, bands);
      }
    }
    for (int band = 0; band < bands; band++) {
      int y = top + band * TILE;
      addBand(band, left, y, outline.right(), Math.min(y + TILE, outline.bottom()));
    }
  }

  private void bin(float x0, float y0, float x1, float y1, int bands) {
    if (y0 == y1) {
      return;
    }
    double slope = ((double) x1 - x0) / ((double) y1 - y0);
    int last = Math.min((int) Math.max(y0, y1) / TILE, bands - 1);
    for (int band = (int) Math.min(y0, y1) / TILE; band <= last; band++) {
      int top = band * TILE;
      float fromY = clamp(y0, top, top + TILE);
      float toY = clamp(y1, top, top + TILE);
      if (fromY == toY) {
        continue;
      }
      float fromX = (float) (x0 + ((double) fromY - y0) * slope);
      float toX = (float) (x0 + ((double) toY - y0) * slope);
      int right = Math.min((int) Math.max(fromX, toX) / TILE, columns - 1);
      int left = Math.min((int) Math.min(fromX, toX) / TILE, right);
      for (int column = left; column <= right; column++) {
        int at = 4 * link(band * columns + column, column == right);
        pieces[at] = fromX - column * TILE;
        pieces[at + 1] = fromY - top;
        pieces[at + 2] = toX - column * TILE;
        pieces[at + 3] = toY - top;
      }
    }
  }

  private int link(int tile, boolean ends) {
    int piece = pieceCount++;
    if (piece == nextPiece.length) {
      nextPiece = Arrays.copyOf(nextPiece, 2 * piece);
      endsInTile = Arrays.copyOf(endsInTile, 2 * piece);
      pieces = Arrays.copyOf(pieces, 8 * piece);
    }
    nextPiece[piece] = firstPiece[tile];
    endsInTile[piece] = ends;
    firstPiece[tile] = piece;
    return piece;
  }

  private void addBand(int band, int left, int top, int right, int bottom) {
    Arrays.fill(rows, 0);
    for (int column = 0; column < columns; ) {
      int x = left + column * TILE;
      int piece = firstPiece[band * columns + column++];
      if (piece == NONE) {
        while (column < columns && firstPiece[band * columns + column] == NONE) {
          column++;
        }
        if (!rowsShow(bottom - top)) {
          continue;
        }
      }
      addTile(piece, Quads.pair(x, top), Quads.pair(Math.min(left + column * TILE, right), bottom));
    }
  }

  private void addTile(int first, int low, int high) {
    int offset = tiles.size() / 4;
    for (int row = 0; row < TILE; row += 4) {
      tiles.add(rows[row], rows[row + 1], rows[row + 2], rows[row + 3]);
    }
    int edges = 0;
    for (int piece = first; piece != NONE; piece = nextPiece[piece]) {
      int at = 4 * piece;
      tiles.add(pieces[at], pieces[at + 1], pieces[at + 2], pieces[at + 3]);
      edges++;
      if (endsInTile[piece]) {
        addToRows(pieces[at + 1], pieces[at + 3]);
      }
    }
    quads.tile(head, color, low, high, offset, edges, firstWord, secondWord);
  }

  private void addToRows(float from, float to) {
    float bottom = Math.max(from, to);
    for (int row = (int) Math.min(from, to); row < bottom; row++) {
      rows[row] += clamp(to - row, 0, 1) - clamp(from - row, 0, 1);
    }
  }

  private boolean rowsShow(int height) {
    for (int row = 0; row < height; row++) {
      float winding = rows[row];
      float cover =
          Math.abs((head & Quads.EVEN_ODD) != 0 ? winding - 2 * Math.round(winding / 2) : winding);
      if (((head & Quads.INVERSE) != 0 ? 1 - cover : cover) > UNSEEN) {
        return true;
      }
    }
    return false;
  }

  private static float clamp(float value, float low, float high) {
    return value < low ? low : value > high ? high : value;
  }
}
