package kinora.backend.software.internal.raster;

import kinora.backend.software.internal.kernel.Kernels;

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

  /** Takes a block whose mask has a stride of {@link Kernels#LANES}, and which is no wider. */
  void crossed(Band band, int x, int y, int w, int h, int[] mask) {
    band.mask(x, y, w, h, mask, 0, Kernels.LANES, color);
  }
}
