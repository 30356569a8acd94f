package kinora.engine.assets.internal.aseprite;

import java.io.IOException;
import kinora.engine.assets.internal.aseprite.AsepriteCel.StoredArt;
import kinora.engine.assets.internal.aseprite.AsepriteCel.TileCoding;
import kinora.engine.assets.internal.atlas.PixelRect;

/** Unpacks one cel of pixels or tiles, and lays on a surface the part that is on the canvas. */
final class CelPainter {
  /** The part of the canvas that it covers. */
  final PixelRect box;

  private final AsepriteCel cel;
  private final StoredArt art;
  private final TileSheets sheets;

  /** The size in pixels of what it has a row of: a pixel, or a tile. */
  private final int cellWidth;

  private final int cellHeight;

  CelPainter(AsepriteCel cel, PixelRect canvas, TileSheets sheets) throws IOException {
    this.cel = cel;
    this.sheets = sheets;
    art = cel.art();
    cellWidth = art.coding() == null ? 1 : sheets.of(cel.layer()).width();
    cellHeight = art.coding() == null ? 1 : sheets.of(cel.layer()).height();
    int width = (int) Math.min((long) art.columns() * cellWidth, PixelRect.FARTHEST);
    int height = (int) Math.min((long) art.rows() * cellHeight, PixelRect.FARTHEST);
    box = new PixelRect(cel.x(), cel.y(), width, height).within(canvas);
  }

  /** Counts the work of painting, for which rows are unpacked up to the last that shows. */
  void charge(PaintBudget budget) throws IOException {
    int rows = (box.bottom() - 1 - cel.y()) / cellHeight + 1;
    long stored = art.compressed() ? art.data().remaining() : 0;
    budget.paint(box, cel.layer().blend, art.columns(), rows, stored);
  }

  void paint(PaintSurface surface, CelColours colours) throws IOException {
    TileCoding coding = art.coding();
    byte[] stored =
        new byte[art.columns() * (coding == null ? colours.pixelBytes : coding.bytes())];
    int[] line = new int[box.width()];
    int opacity = AsepriteBlend.times(cel.opacity(), cel.layer().opacity);
    try (var rows = new PackedRows(art.data(), art.compressed())) {
      int filled = 0;
      for (int y = box.y(); y < box.bottom(); y++) {
        for (; filled <= (y - cel.y()) / cellHeight; filled++) {
          rows.fill(stored);
        }
        if (coding == null) {
          readPixels(stored, colours, line);
        } else {
          readTiles(stored, coding, (y - cel.y()) % cellHeight, colours, line);
        }
        surface.paintRow(line, box.x(), y, cel.layer().blend, opacity);
      }
    }
  }

  private void readPixels(byte[] stored, CelColours colours, int[] line) {
    for (int i = 0, first = box.x() - cel.x(); i < line.length; i++) {
      line[i] = colours.argb(stored, (first + i) * colours.pixelBytes);
    }
  }

  /** Fills a line with one row of pixels of a row of tiles. */
  private void readTiles(byte[] stored, TileCoding coding, int row, CelColours colours, int[] line)
      throws IOException {
    AsepriteTileset tiles = sheets.of(cel.layer());
    byte[] pixels = sheets.pixels(cel.layer());
    for (int i = 0, first = box.x() - cel.x(); i < line.length; ) {
      int cell = coding.cell(stored, (first + i) / cellWidth);
      long tile = coding.tile(cell);
      boolean empty = tile >= tiles.count() || (tile == 0 && tiles.firstIsEmpty());
      boolean transposed = (cell & coding.transposed()) != 0;
      int down = (cell & coding.upsideDown()) == 0 ? row : cellHeight - 1 - row;
      for (int column = (first + i) % cellWidth; column < cellWidth && i < line.length; column++) {
        int along = (cell & coding.mirrored()) == 0 ? column : cellWidth - 1 - column;
        int x = transposed ? down : along;
        int y = transposed ? along : down;
        int at = (((int) tile * cellHeight + y) * cellWidth + x) * colours.pixelBytes;
        line[i++] = empty || x >= cellWidth || y >= cellHeight ? 0 : colours.argb(pixels, at);
      }
    }
  }
}
