package kinora.backend.software.internal.raster;

import kinora.backend.software.internal.kernel.CellBlock;

/**
 * An operation on the inside of polygons. The scanner divides its window into blocks that are
 * inside, outside or crossed by an edge. By default they are filled with one colour.
 */
abstract class FillOp extends RasterOp {
  int color;
  boolean evenOdd;

  /** Gives the scanner the polygons. */
  abstract void trace(AreaScanner scanner);

  @Override
  void draw(Band band, int y, int rows) {
    scan(band, y, rows);
  }

  final void scan(Band band, int y, int rows) {
    scan(band, left, y, right - left, rows);
  }

  /** Draws a part of the window. */
  final void scan(Band band, int x, int y, int w, int h) {
    boolean whole = band.wanted.holdsAll(x, x + w) || dependsOnBlocks();
    band.scanner.begin(x, y, w, h, whole ? null : band.wanted);
    trace(band.scanner);
    band.scanner.sweep(band, this);
  }

  /** Returns whether a pixel depends on where its block starts, which any edge may decide. */
  boolean dependsOnBlocks() {
    return false;
  }

  void inside(Band band, int x, int y, int w, int h) {
    band.fill(x, y, w, h, color);
  }

  void outside(Band band, int x, int y, int w, int h) {}

  /** Takes a block that is no wider than a strip, and must have its cells summed once. */
  void crossed(Band band, int x, int y, CellBlock block) {
    band.kernels.coverage().fill(band.pixels, band.at(x, y), band.stride, block, color);
  }
}
